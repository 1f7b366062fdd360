#include "app/scene/Notebook.h"

#include "app/text/Error.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"

#include <algorithm>

namespace pendula {

void Trial::type(const QString &key, std::optional<double> value)
{
    values.remove(key);
    typed.removeAll(key);
    if (!value)
        return;
    values[key] = *value;
    typed << key;
    typed.sort();
}

UnitSpelling OwnColumn::spelling() const
{
    UnitSpelling known = findUnit(unit).second;
    known.text = unit;
    return known;
}

const OwnColumn *NotebookLayout::ownColumn(const QString &key) const
{
    const auto found = std::ranges::find(own, key, &OwnColumn::key);
    return found == own.end() ? nullptr : &*found;
}

QString NotebookLayout::addOwnColumn(const QString &name, const QString &unit)
{
    int number = 1;
    while (ownColumn("own" + QString::number(number)))
        ++number;
    QString key = "own" + QString::number(number);
    addColumn(key);
    own << OwnColumn{key, name, unit};
    std::ranges::sort(own, {}, &OwnColumn::key);
    return key;
}

void NotebookLayout::addColumn(const QString &column)
{
    if (columns.contains(column))
        return;
    if (columns.size() >= maxColumns)
        throw InputError(Text::tr("the notebook holds at most %1 columns").arg(maxColumns));
    columns << column;
}

void NotebookLayout::changeTo(const NotebookLayout &wanted)
{
    const NotebookLayout before = std::exchange(*this, wanted);
    for (const OwnColumn &column : before.own) {
        if (ownColumn(column.key))
            continue;
        own << column;
        if (columns.size() < maxColumns)
            columns << column.key;
        if (before.uncertainties.contains(column.key))
            uncertainties[column.key] = before.uncertainties[column.key];
    }
    std::ranges::sort(own, {}, &OwnColumn::key);
}

void Notebook::checkRoomFor(qsizetype count) const
{
    for (const QList<Trial> &others : shelved)
        count += others.size();
    if (trials.size() + count > maxTrials)
        throw InputError(Text::tr("the notebook holds at most %1 trials").arg(maxTrials));
}

QString trialsText(qsizetype count)
{
    return count == 1 ? Text::tr("1 trial") : Text::tr("%1 trials").arg(count);
}

} // namespace pendula
