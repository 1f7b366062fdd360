#pragma once

#include "app/scene/Scene.h"
#include "core/Simulation.h"

#include <functional>

class QIODevice;
class QLocale;

namespace pendula {

struct CsvStyle {
    bool degrees = false;
    char separator = ',';
    char decimalMark = '.';

    /// What a spreadsheet opens directly in `locale`: semicolons where the decimal mark is a comma.
    [[nodiscard]] static CsvStyle forSpreadsheet(const QLocale &locale);
};

/// Streams a table of numbers. `names` ends an angle's name in _rad, and its values are in rad.
class CsvTable
{
public:
    CsvTable(QIODevice &device, QByteArrayList names, CsvStyle style);

    /// What is not finite leaves its cell empty.
    void addRow(std::initializer_list<double> values);

private:
    QIODevice &m_device;
    QByteArrayList m_names;
    CsvStyle m_style;
};

/// From `start` to `end` seconds: both of them, and each multiple of `interval` between.
struct Timetable {
    double start;
    double end;
    double interval;

    void forEach(const std::function<void(double time)> &visit) const;
};

/// Gives the simulation at each time asked for, in rising order. It may throw Error.
using Player = std::function<const Simulation &(double time)>;

/// Streams the motion, a row for each time. Every cell below the header is a number.
/// Columns that would give away a value that `scene` hides are left out.
void writeCsv(QIODevice &device, const Scene &scene, const Player &player, const Timetable &times,
              CsvStyle style = {});

} // namespace pendula
