#include "app/features/chaos/MapPicture.h"

#include "app/features/chaos/MapWorkers.h"
#include "app/jobs/Progress.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <bit>

namespace pendula {
namespace {

constexpr unsigned firstPassSide = 32; ///< Cells at most.

void beginPicture(MapPicture &picture, std::span<const double> firstPass)
{
    picture.colors = MapColors(picture.request, firstPass);
    picture.image = QImage(picture.request.size, picture.request.size, QImage::Format_Indexed8);
    if (picture.image.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of that size"));
    picture.image.setColorTable(picture.colors.table());
}

/// Colours the square of `side` cells that has `corner` at its low ends, as far as it lies in the
/// lowest `rows`. Any other rows are their mirror image.
void fillSquare(QImage &image, int rows, Cell corner, int side, uchar index)
{
    const int size = image.width();
    const int width = std::min(side, size - corner.column);
    for (int row = corner.row; row < std::min(rows, corner.row + side); ++row) {
        std::fill_n(image.scanLine(size - 1 - row) + corner.column, width, index);
        if (row < size - rows)
            std::fill_n(image.scanLine(row) + size - corner.column - width, width, index);
    }
}

} // namespace

MapPicture drawMap(const MapRequest &request, int threads, const Progress &progress,
                   const std::function<void(const MapPicture &)> &onSharpened)
{
    const int rows = request.isSymmetric() ? (request.size + 1) / 2 : request.size;
    MapWorkers workers(request, rows, threads, progress);
    MapPicture picture{request};
    std::vector<Cell> batch;
    const auto paintBatch = [&](int spacing) {
        const std::vector<double> values = workers.compute(batch);
        if (picture.image.isNull())
            beginPicture(picture, values);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            fillSquare(picture.image, rows, batch[index], spacing,
                       picture.colors.indexOf(values[index]));
            if (values[index] == failedCell)
                picture.failures += batch[index].row < request.size - rows ? 2 : 1;
        }
        batch.clear();
        picture.share = workers.share();

        if (onSharpened)
            onSharpened(picture);
    };

    // Each pass halves the spacing, and computes the cells that no earlier pass had.
    const auto widest = static_cast<int>(std::bit_ceil((request.size - 1) / firstPassSide + 1));
    for (int spacing = widest; spacing > 0; spacing /= 2) {
        for (int row = 0; row < rows; row += spacing) {
            for (int column = 0; column < request.size; column += spacing) {
                if (spacing == widest || ((row | column) & spacing) != 0)
                    batch.push_back({column, row});
            }
            if (std::ssize(batch) >= workers.batchSize() || row + spacing >= rows)
                paintBatch(spacing);
        }
    }
    return picture;
}

} // namespace pendula
