#include "app/io/TableImport.h"

#include "app/scene/ColumnWords.h"
#include "app/scene/Error.h"
#include "app/scene/NumberText.h"
#include "app/scene/Text.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

using Column = NumberTable::Column;

/// One or more columns of the table that fill one of the notebook.
struct Source {
    QList<int> places; ///< Several for repeats
    QString name;
    QString unit;
    QString key;
    double scale = 1; ///< Into the unit in which trials hold it
};

void refuseBadCells(const NumberTable &table, bool allowsText)
{
    for (int place = 0; place < std::ssize(table.columns); ++place) {
        const Column &column = table.columns[place];
        if (!column.texts.isEmpty() && !(allowsText && column.isText()))
            throw InputError(Text::tr("%1: %2 is not a number")
                                 .arg(table.placeText(column.texts.firstKey(), place),
                                      quoted(printable(column.texts.first()))));
    }
}

/// A heading less its count, and that count: 2 for `2nd run`, `T₂` or `Trial 2`, and else 0.
std::pair<QString, int> stemOf(const QString &heading)
{
    static const QRegularExpression count(R"(#?(\d+)(st|nd|rd|th|\.)?)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression edges(R"(^[\s_]+|[\s_]+$)");
    QString plain = heading.normalized(QString::NormalizationForm_KC);
    const int number = count.match(plain).captured(1).toInt();
    return {number == 0 ? heading : plain.remove(count).remove(edges).simplified(), number};
}

/// Repeats of one reading are close to each other, as x₁ and x₂ need not be.
bool areClose(const Column &one, const Column &other)
{
    int close = 0;
    int both = 0;
    for (std::size_t row = 0; row < one.values.size(); ++row) {
        const double gap = std::abs(one.values[row] - other.values[row]);
        both += std::isnan(gap) ? 0 : 1;
        close += gap <= 0.3 * std::abs(one.values[row]) ? 1 : 0;
    }
    return 4 * close > 3 * both;
}

bool repeats(const Source &source, const NumberTable &table, int place)
{
    const Column &first = table.columns[source.places.first()];
    const Column &column = table.columns[place];
    const auto [stem, number] = stemOf(column.name);
    const bool isNumbered = stemOf(first.name).second == 1 && number == source.places.size() + 1
                            && stem.toLower() == stemOf(first.name).first.toLower();
    return !first.name.isEmpty() && (column.unit.isEmpty() || column.unit == first.unit)
           && (isNumbered || column.name.isEmpty() || column.name == first.name)
           && areClose(first, column);
}

bool isRowNumbers(const Column &column)
{
    double expected = 0;
    return QStringList{"trial", "#", "no", "no."}.contains(column.name.toLower())
           && std::ranges::all_of(column.values, [&](double value) { return value == ++expected; });
}

bool isUncertainty(const QString &name)
{
    static const QRegularExpression word(R"(^(±|\+/?-|Δ|δ|σ|u_)|uncert|error)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(word);
}

QList<Source> sourcesIn(const NumberTable &table)
{
    QList<Source> sources;
    bool hasRepeats = false;
    for (int place = 0; place < std::ssize(table.columns); ++place) {
        const Column &column = table.columns[place];
        if (column.isText() || column.numberCount() == 0 || isRowNumbers(column))
            continue;
        if (!sources.isEmpty() && (!hasRepeats || sources.last().places.size() > 1)
            && repeats(sources.last(), table, place)) {
            Source &source = sources.last();
            const QString stem = stemOf(table.columns[source.places.first()].name).first;
            source.name = stem.isEmpty() ? Text::tr("Reading") : stem;
            source.places << place;
            hasRepeats = true;
            continue;
        }
        sources << Source{
            {place}, column.name.isEmpty() ? columnLetter(place) : column.name, column.unit};
    }
    return sources;
}

/// The column among `shown` that the source is called after, and whose unit it can be put in.
const NotebookColumn *matchOf(const Source &source, const std::vector<NotebookColumn> &shown,
                              const NotebookLayout &layout)
{
    const auto plain = [](const QString &name) {
        return name.normalized(QString::NormalizationForm_KC);
    };
    for (const Qt::CaseSensitivity exactness : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const NotebookColumn &column : shown) {
            QStringList names{plain(column.symbol), plain(column.inWords().symbol)};
            if (!column.isFormula() && !layout.ownColumn(column.name))
                names << column.name;
            const QString name = plain(source.name.left(maxColumnNameLength).trimmed());
            if ((names.contains(name, exactness) || names.contains(name + u'1', exactness))
                && (source.unit.isEmpty() || source.unit == column.unit.text
                    || dimensionOf(source.unit) == column.dimension))
                return &column;
        }
    }
    return nullptr;
}

QString freeName(const QString &wanted, const NotebookLayout &layout)
{
    const QString stem = wanted.left(maxColumnNameLength).trimmed();
    QString name = stem;
    for (int number = 2; std::ranges::find(layout.own, name, &OwnColumn::name) != layout.own.end();
         ++number)
        name = stem.left(maxColumnNameLength - 3) + u' ' + QString::number(number);
    return name;
}

/// From numbers in `unit`, or in the column's own if that is empty, to what the column stores.
double scaleInto(const NotebookColumn &column, const QString &unit, const NotebookLayout &layout)
{
    const OwnColumn *own = layout.ownColumn(column.name);
    const UnitSpelling given = unit.isEmpty() ? column.unit : OwnColumn{.unit = unit}.spelling();
    return (own ? own->spelling() : UnitSpelling()).fromSi(given.toSi(1));
}

/// Gives each source its key. That of a formula which the notebook works out itself stays empty.
void placeSources(QList<Source> &sources, NotebookLayout &layout, bool degrees)
{
    std::vector<NotebookColumn> shown = notebookColumns(layout, {}, degrees);
    QString previous;
    for (Source &source : sources) {
        if (const NotebookColumn *column = matchOf(source, shown, layout)) {
            source.key = column->isFormula() ? QString() : column->name;
            source.scale = scaleInto(*column, source.unit, layout);
            shown.erase(shown.begin() + (column - shown.data()));
        } else if (!isUncertainty(source.name) || !previous.isEmpty()
                   || &source == sources.data()) {
            source.key =
                layout.addOwnColumn(freeName(source.name, layout), source.unit.left(maxUnitLength));
        }
        if (isUncertainty(source.name) && layout.ownColumn(source.key) && !previous.isEmpty())
            layout.uncertainties[previous] = {.column = source.key};
        previous = source.key;
    }
}

double scaled(double value, double scale)
{
    return scale == 1 ? value : withoutRoundOff(value * scale);
}

QList<Trial> trialsOf(const NumberTable &table, const QList<Source> &sources, qsizetype repeatCount)
{
    QList<Trial> trials;
    for (int row = 0; row < table.rowCount(); ++row) {
        QStringList words;
        for (const Column &column : table.columns) {
            if (column.name != "source" && column.texts.contains(row))
                words << printable(column.texts[row]);
        }
        const qsizetype before = trials.size();
        for (int repeat = 0; repeat < repeatCount; ++repeat) {
            Trial trial{.note = words.join("; ")};
            if (trial.note.size() > maxNoteLength)
                throw InputError(Text::tr("row %1 has more than %2 characters of words")
                                     .arg(table.lines[row])
                                     .arg(maxNoteLength));
            bool isTaken = repeat + 1 == repeatCount && trials.size() == before;
            for (const Source &source : sources) {
                const double value =
                    table.columns[source.places.value(repeat, source.places[0])].values[row];
                if (std::isnan(value) || source.key.isEmpty())
                    continue;
                trial.type(source.key, scaled(value, source.scale));
                isTaken = isTaken || source.places.size() > 1;
            }
            if (isTaken)
                trials << trial;
        }
    }
    return trials;
}

} // namespace

QString addTable(Notebook &notebook, const NumberTable &table, bool degrees)
{
    refuseBadCells(table, true);
    notebook.checkRoomFor(table.rowCount());
    Notebook result = notebook;
    NotebookLayout &layout = result.layout;
    if (notebook == Notebook())
        layout.columns.clear();
    QList<Source> sources = sourcesIn(table);
    if (sources.isEmpty())
        throw InputError(Text::tr("it has no column of readings"));
    placeSources(sources, layout, degrees);

    const Source widest =
        std::ranges::max(sources, {}, [](const Source &one) { return one.places.size(); });
    const QList<Trial> trials = trialsOf(table, sources, widest.places.size());
    result.checkRoomFor(trials.size());
    result.trials << trials;

    sources.removeIf(
        [](const Source &one) { return one.key.isEmpty() || isUncertainty(one.name); });
    const auto showsNone = [&](const QString &name) {
        const NotebookColumn column(name, trialRows({layout, trials}), layout, degrees);
        return std::ranges::none_of(column.values,
                                    [](std::optional<double> value) { return value.has_value(); });
    };
    if (!sources.isEmpty() && showsNone(layout.x))
        layout.x = sources.first().key;
    if (!sources.isEmpty() && showsNone(layout.y))
        layout.y = sources.value(sources.first().key == layout.x ? 1 : 0, sources.first()).key;

    QString report = Text::tr("Added %1.").arg(trialsText(trials.size()));
    if (widest.places.size() > 1) {
        report +=
            u' '
            + Text::tr("%1 columns are repeats of %2.").arg(widest.places.size()).arg(widest.name);
        // A few repeats tell their own spread too roughly to be weighed by it.
        layout.weighted = layout.weighted && layout.repeats != Repeats::None;
        layout.repeats = Repeats::Alike;
    }
    notebook = result;
    return report;
}

QString fillCells(Notebook &notebook, const NumberTable &table, int trial, int column, bool degrees)
{
    refuseBadCells(table, false);
    const qsizetype added =
        std::max<qsizetype>(0, trial + table.rowCount() - notebook.trials.size());
    notebook.checkRoomFor(added);
    Notebook result = notebook;
    result.trials.resize(notebook.trials.size() + added);
    for (const Column &source : table.columns) {
        const NotebookLayout &layout = result.layout;
        if (column >= layout.columns.size() || layout.columns[column].startsWith(u'='))
            throw InputError(
                Text::tr("it has more columns than can be typed in from that cell on"));
        const NotebookColumn target(layout.columns[column++], {}, layout, degrees);
        if (!source.unit.isEmpty() && source.unit != target.unit.text
            && dimensionOf(source.unit) != target.dimension)
            throw InputError(
                Text::tr("%1 is not a unit of %2").arg(quoted(source.unit), target.title()));
        const double scale = scaleInto(target, source.unit, layout);
        for (int row = 0; row < table.rowCount(); ++row) {
            const double value = source.values[row];
            result.trials[trial + row].type(target.name, std::isnan(value)
                                                             ? std::nullopt
                                                             : std::optional(scaled(value, scale)));
        }
    }
    notebook = result;
    return Text::tr("Pasted into %1.").arg(trialsText(table.rowCount()));
}

} // namespace pendula
