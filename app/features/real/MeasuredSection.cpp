#include "app/features/real/MeasuredSection.h"

#include "app/text/Error.h"
#include "app/text/JsonNumbers.h"
#include "app/text/Text.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

constexpr int mostSentences = 20;

QStringList signalKeys()
{
    return {"angle", "rate", "raw", "height", "angle_counts", "rate_counts"};
}

Film readFilm(const QJsonValue &json)
{
    constexpr double farthest = 1e7; // px
    const JsonFields fields(json, {"path", "digest", "width", "height", "pivot_x", "pivot_y",
                                   "radius", "slow_motion", "taps", "lost"});
    Film film;
    film.path = fields.text("path");
    film.digest = fields.text("digest");
    film.size = {int(readWithin(fields, "width", 0, 2, 1e5)),
                 int(readWithin(fields, "height", 0, 2, 1e5))};
    film.pivot = {readWithin(fields, "pivot_x", 0, -farthest, farthest),
                  readWithin(fields, "pivot_y", 0, -farthest, farthest)};
    film.radius = readWithin(fields, "radius", 0, 1e-3, farthest);
    film.slowMotion = readWithin(fields, "slow_motion", 1, 0.01, 1000);
    const std::vector<double> taps = readSeries(fields, "taps", 0, 4 * maxTaps);
    for (std::size_t place = 0; place + 3 < taps.size(); place += 4)
        film.taps.push_back(
            {taps[place], taps[place + 1] > 1 ? 1 : 0, taps[place + 2], taps[place + 3]});
    const std::vector<double> lost = readSeries(fields, "lost", 0, maxMeasuredRows);
    film.lost = {lost.begin(), lost.end()};
    return film;
}

QJsonObject jsonOf(const Film &film)
{
    std::vector<double> taps;
    for (const Tap &tap : film.taps)
        taps.insert(taps.end(), {tap.time, tap.link + 1.0, tap.x, tap.y});
    QJsonObject json{{"path", film.path},
                     {"width", film.size.width()},
                     {"height", film.size.height()},
                     {"pivot_x", film.pivot.x()},
                     {"pivot_y", film.pivot.y()},
                     {"radius", film.radius},
                     {"slow_motion", film.slowMotion},
                     {"taps", seriesText(taps)},
                     {"lost", seriesText(film.lost)}};
    insertUnless(json, "digest", film.digest, "");
    return json;
}

QMap<QString, double Findings::*> foundNumbers()
{
    return {{"length", &Findings::length},
            {"length_error", &Findings::lengthError},
            {"gravity", &Findings::gravity},
            {"gravity_error", &Findings::gravityError},
            {"period", &Findings::period},
            {"period_error", &Findings::periodError},
            {"fast_period", &Findings::fastPeriod},
            {"q_first", &Findings::firstQuality},
            {"q_last", &Findings::lastQuality},
            {"q_error", &Findings::qualityError},
            {"rms", &Findings::rms},
            {"prediction", &Findings::prediction},
            {"followed", &Findings::followed},
            {"given_gravity", &Findings::givenGravity}};
}

Findings readFindings(const QJsonValue &json, int links)
{
    const auto numbers = foundNumbers();
    const JsonFields fields(json, numbers.keys() << "found_gravity"
                                                 << "poor"
                                                 << "warnings");
    Findings findings{.links = links};
    findings.foundGravity = fields.flag("found_gravity");
    findings.isPoor = fields.flag("poor");
    for (const auto &[key, member] : numbers.asKeyValueRange())
        findings.*member = readWithin(fields, key, 0, 0, 1e30);
    findings.warnings = fields.texts("warnings", mostSentences);
    return findings;
}

QJsonObject jsonOf(const Findings &findings)
{
    QJsonObject json{{"found_gravity", findings.foundGravity},
                     {"poor", findings.isPoor},
                     {"warnings", QJsonArray::fromStringList(findings.warnings)}};
    const auto numbers = foundNumbers();
    for (const auto &[key, member] : numbers.asKeyValueRange())
        insertUnless(json, key, findings.*member, 0);
    return json;
}

} // namespace

RealPendulumData readMeasured(const QJsonValue &json)
{
    const JsonFields fields(json, {"source", "simulated", "notes", "signal", "times", "values1",
                                   "values2", "scale_error", "doubt", "start", "zero1", "zero2",
                                   "lower_share", "slow_motion", "film", "findings"});
    MeasuredSeries record;
    record.signal = static_cast<Signal>(fields.choice("signal", signalKeys()));
    record.times = readSeries(fields, "times", 2, maxMeasuredRows);
    if (std::ranges::adjacent_find(record.times, std::greater_equal()) != record.times.end()
        || record.times.front() < -1e3 || record.times.back() > 1e6)
        throw InputError(Text::tr("its times should rise, and stay under a million seconds"));
    record.values.push_back(readSeries(fields, "values1", record.size(), record.size()));
    if (fields.has("values2") && record.signal == Signal::Angle)
        record.values.push_back(readSeries(fields, "values2", record.size(), record.size()));
    record.scaleError = readWithin(fields, "scale_error", 0, 0, 1);
    record.doubt = readWithin(fields, "doubt", 0, 0, 1);

    RealPendulumData measured;
    measured.source = fields.text("source");
    measured.isSimulated = fields.flag("simulated");
    measured.notes = fields.texts("notes", mostSentences);
    measured.start = readWithin(fields, "start", record.times.front(), record.times.front(),
                                record.times.back());
    measured.zero[0] = readWithin(fields, "zero1", 0, -1e30, 1e30);
    measured.zero[1] = readWithin(fields, "zero2", 0, -1e30, 1e30);
    measured.lowerShare = readWithin(fields, "lower_share", 0, 0, 1e9);
    measured.slowMotion = readWithin(fields, "slow_motion", 1, 0.01, 1000);
    if (fields.has("film"))
        within(quoted("film"), [&] { measured.film = readFilm(fields["film"]); });
    if (fields.has("findings"))
        within(quoted("findings"),
               [&] { measured.findings = readFindings(fields["findings"], record.links()); });
    measured.record = std::make_shared<const MeasuredSeries>(std::move(record));
    return measured;
}

QJsonObject toJson(const RealPendulumData &measured)
{
    const MeasuredSeries &record = *measured.record;
    QJsonObject json{{"source", measured.source},
                     {"signal", signalKeys().at(static_cast<int>(record.signal))},
                     {"times", seriesText(record.times)},
                     {"start", measured.start}};
    for (int link = 0; link < record.links(); ++link) {
        json.insert("values" + QString::number(link + 1), seriesText(record.values[link]));
        json.insert("zero" + QString::number(link + 1), measured.zero[link]);
    }
    insertUnless(json, "simulated", measured.isSimulated, false);
    insertUnless(json, "notes", QJsonArray::fromStringList(measured.notes), QJsonArray());
    insertUnless(json, "scale_error", record.scaleError, 0);
    insertUnless(json, "doubt", record.doubt, 0);
    insertUnless(json, "lower_share", measured.lowerShare, 0);
    insertUnless(json, "slow_motion", measured.slowMotion, 1);
    if (measured.film)
        json.insert("film", jsonOf(*measured.film));
    if (measured.findings)
        json.insert("findings", jsonOf(*measured.findings));
    return json;
}

} // namespace pendula
