#include "app/viewmodels/notebook/TableViewModel.h"

#include "app/features/classwork/Groups.h"
#include "app/text/NumberText.h"
#include "app/text/Text.h"

namespace pendula {
namespace {

void nameOwnColumn(NotebookLayout &layout, const QString &key, const QString &name,
                   const QString &unit)
{
    static const QRegularExpression letter(R"(\pL)");
    if (!name.contains(letter))
        throw InputError(Text::tr("its name needs a letter"));
    if (name.size() > maxColumnNameLength || unit.size() > maxUnitLength)
        throw InputError(Text::tr("a name has at most %1 characters, and a unit %2")
                             .arg(maxColumnNameLength)
                             .arg(maxUnitLength));
    for (OwnColumn &own : layout.own) {
        if (own.key == key)
            own = {key, name, unit, own.formula};
        else if (own.name == name)
            throw InputError(Text::tr("there is a column %1 already").arg(quoted(name)));
    }
}

Uncertainty readUncertainty(QString text, const NotebookLayout &layout, const UnitSpelling &unit)
{
    if (const auto own = std::ranges::find(layout.own, text, &OwnColumn::name);
        own != layout.own.end() && own->formula.isEmpty())
        return {.column = own->key};
    text = text.remove(u'±').remove("+/-").trimmed();
    const bool decimalComma = NumberStyle::ofField().decimalComma;
    const bool isPercent = text.endsWith(u'%');
    const double amount =
        isPercent ? readNumberIn(text, "%", decimalComma)
                  : withoutRoundOff(unit.toSi(readNumberIn(text, unit.text, decimalComma)));
    if (amount < 0)
        throw InputError(Text::tr("an uncertainty cannot be below zero"));
    return {amount, isPercent};
}

} // namespace

TableViewModel::TableViewModel(Document &document, Preferences &preferences, DataImport &dataImport,
                               Messages &messages, QObject *parent)
    : ViewModel(document, preferences, parent), m_dataImport(dataImport), m_messages(messages)
{
    onSettingsChanged(&TableViewModel::refresh);
    refresh();
}

bool TableViewModel::hasTyped() const
{
    return !std::ranges::all_of(scene().notebook.trials, &QStringList::isEmpty, &Trial::typed);
}

void TableViewModel::setShowsMeans(bool shows)
{
    m_wantsMeans = shows;
    refresh();
}

bool TableViewModel::isDerived(int column) const
{
    return column >= 0 && column < std::ssize(m_list->columns())
           && m_list->columns()[column].isDerived();
}

bool TableViewModel::isDerivedIn(int trial, int column) const
{
    return isDerived(column)
           || (nameOf(column) == "period" && layout().isLabSheet()
               && scene().notebook.trials.value(trial).hasTimings());
}

QString TableViewModel::cellText(int trial, int column) const
{
    const QString key = nameOf(column);
    const QMap<QString, double> values = scene().notebook.trials.value(trial).values;
    return values.contains(key)
               ? editableText(convertedBack(typedUnit(layout(), key).fromSi(values[key])))
               : QString();
}

QString TableViewModel::enterCell(int trial, int column, const QString &text)
{
    if (text.trimmed() == cellText(trial, column) || column >= layout().columns.size())
        return {};
    return refusalOf(tr("Row %1, column %2").arg(trial + 1).arg(symbolOf(column)), [&] {
        checkGroup(scene());
        const UnitSpelling unit = typedUnit(layout(), nameOf(column));
        std::optional<double> value;
        if (!text.trimmed().isEmpty())
            value = unit.toSi(readNumberIn(text, unit.text, NumberStyle::ofField().decimalComma));
        changeLook([&](Scene &edited) {
            QList<Trial> &trials = edited.notebook.trials;
            if (trials.isEmpty() && edited.classwork.lesson.isEmpty())
                edited.presentation.plotNotebook();
            if (trial >= trials.size()) {
                edited.notebook.checkRoomFor(1);
                trials.emplace_back();
            }
            trials[std::min<qsizetype>(trial, trials.size() - 1)].type(nameOf(column), value);
        });
    });
}

void TableViewModel::setCursor(int trial, int column)
{
    m_dataImport.setCursor(column < 0 || trial < 0 || showsMeans()
                               ? std::nullopt
                               : std::optional(QPoint(column, trial)));
}

bool TableViewModel::pasteCells(const QString &text)
{
    static const QRegularExpression gap(R"([\t\r\n])");
    if (!text.trimmed().contains(gap))
        return false;
    const QString refusal = refusalOf(tr("Cannot paste"), [&] {
        m_dataImport.take(readNumberTable(text), tr("Pasted table"), DataUse::Trials);
    });
    if (!refusal.isEmpty())
        emit m_messages.failed(refusal);
    return true;
}

QString TableViewModel::uncertaintyOf(int column) const
{
    const Uncertainty stated = layout().uncertainties.value(nameOf(column));
    if (const OwnColumn *source = layout().ownColumn(stated.column))
        return source->name;
    if (stated.amount == 0)
        return {};
    return stated.isPercent
               ? editableText(stated.amount) + u'%'
               : editableText(typedUnit(layout(), nameOf(column)).fromSi(stated.amount));
}

QString TableViewModel::enterColumn(int column, const QString &name, const QString &unit,
                                    const QString &uncertainty)
{
    NotebookLayout edited = layout();
    QString key = nameOf(column);
    QString refusal = refusalOf(tr("Column"), [&] {
        if (column < 0)
            key = edited.addOwnColumn({}, {});
        const bool isFormula = column >= 0 && !formulaOf(column).isEmpty();
        if (isFormula && (printable(name) != symbolOf(column) || printable(unit) != unitOf(column)))
            key = nameFormula(edited, key, printable(name), printable(unit));
        if (edited.ownColumn(key) && (!isFormula || edited != layout()))
            nameOwnColumn(edited, key, printable(name), printable(unit));
    });
    edited.uncertainties.remove(key);
    if (refusal.isEmpty() && !uncertainty.trimmed().isEmpty())
        refusal = refusalOf(tr("Uncertainty"), [&] {
            edited.uncertainties[key] =
                readUncertainty(uncertainty.trimmed(), edited, typedUnit(edited, key));
        });
    if (refusal.isEmpty())
        changeLook([&](Scene &changed) { changed.notebook.layout = edited; });
    return refusal;
}

UnitSpelling TableViewModel::typedUnit(const NotebookLayout &layout, const QString &key) const
{
    const OwnColumn *own = layout.ownColumn(key);
    return own ? UnitSpelling{own->unit}
               : NotebookColumn(key, {}, layout, preferences().degrees()).unit;
}

void TableViewModel::refresh()
{
    const decltype(m_shown) shown(scene().notebook, preferences().degrees(), showsMeans(),
                                  isInWords(scene()));
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_list->show(scene().notebook, preferences().degrees(), showsMeans());

    const qsizetype before = std::exchange(m_headings, {}).size();
    m_lengths.clear();
    for (const NotebookColumn &column : m_list->columns()) {
        m_headings << (isInWords(scene()) ? column.inWords() : column).heading();
        // A heading has two lines. All cells have the same decimals, so a few tell the width.
        qsizetype length =
            std::min<qsizetype>(m_headings.last().size() / 2 + (layout().isLabSheet() ? 0 : 2), 18);
        const auto count = static_cast<int>(column.values.size());
        for (int row = 0; row < count; row += 1 + count / 50)
            length = std::max(length, column.cellAt(row).size());
        m_lengths << double(length);
    }
    emit changed();
    if (before > 0 && m_headings.size() == before + 1)
        emit columnAdded(static_cast<int>(before));
}

} // namespace pendula
