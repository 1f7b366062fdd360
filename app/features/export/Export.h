#pragma once

#include "app/features/export/Page.h"
#include "app/jobs/Progress.h"
#include "app/tables/MotionTable.h"

namespace pendula {

class ChartPage;

/// A chart that is worked out apart from the run, and the numbers behind it. Both finish whatever
/// work is left. A copy is independent of its original, and asks for times in rising order.
struct ChartSource {
    /// At `time` in s, with any raster of its own made for a plot area of `pixels`. It may
    /// be asked for one time twice.
    std::function<Chart(double time, QSize pixels, const Progress &)> chart;
    std::function<void(QIODevice &, double time, CsvStyle, const Progress &)> table;
    bool moves = false; ///< It depends on the time, so it can be a video.
    /// If set, it gives the source whose picture best holds all that it shows between two times.
    std::function<ChartSource(double from, double to, const Progress &)> framed;
};

/// All that an export needs. It is a copy, so that it can be worked on in the background.
struct Export {
    Scene scene;
    /// Whatever part of the run it lacks is simulated.
    Recording recording;
    double start = 0; ///< s at which a video or a table begins
    double end = 0;   ///< s at which they end; the moment of a picture
    /// The scene alone does not lead to that moment.
    bool afterLiveEdits = false;
    /// A picture shows all that is recorded, whatever the scene's persistence.
    bool wholeRun = false;

    std::optional<ChartSource> source; ///< Is exported in place of the run.

    FigureOptions figure;
    CsvStyle csvStyle;
    double csvInterval = 0.01; ///< s
    /// A source's raster is made for so many times the page's px: more for print, less for a
    /// preview.
    double rasterDetail = 1;

    /// Whether opening the PNG comes back to its moment, rather than to the start.
    [[nodiscard]] bool restoresMoment() const;
};

/// Moves the recording's present to `time`, telling `onTheWay` of each stretch that it passes.
/// Throws Error if the run stops.
void runTo(Recording &recording, double time,
           const std::function<void(double from, double to)> &onTheWay);

/// Makes the job's source suit the job's start and end.
void frameSource(Export &job, const Progress &progress);
/// The job's source at `time`, laid out.
[[nodiscard]] ChartPage sourcePage(const Export &job, double time, const Progress &progress);

/// The picture at the end, with its scene and time embedded.
[[nodiscard]] QImage renderPicture(Export job, const Progress &progress);

/// Throws Error. What was written by then is unfinished, so write through writeFile.
void writeExport(QIODevice &device, Format format, Export job, const Progress &progress);

} // namespace pendula
