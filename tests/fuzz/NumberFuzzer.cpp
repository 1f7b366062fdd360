#include "app/features/notebook/NotebookColumn.h"
#include "app/text/NumberText.h"
#include "tests/fuzz/Fuzz.h"

#include <QLocale>

#include <cmath>

using namespace pendula;

namespace {

void typeIntoField(const QString &text, const Parameter &row, bool degrees)
{
    const auto value = unlessRefused([&] { return row.read(text, NumberStyle::ofField(degrees)); });
    if (!value || row.wordFor(*value))
        return;
    require(std::isfinite(*value), "a number is finite");
    require(row.read(exactText(*value)) == *value, "a number reads back exactly");
}

void typeAsFormula(const QString &text)
{
    const auto name = unlessRefused([&] { return formulaColumn(text); });
    if (!name)
        return;
    Trial trial;
    for (const TrialField &row : trialFields())
        trial.values[row.key] = 1.5;
    // The notebook takes it that a column which was accepted can be worked out.
    const NotebookColumn column(*name, trialRows({.trials = {trial}}), {}, false);
    require(std::isfinite(column.values.front().value_or(0)), "a cell is finite or empty");
    require(!column.textAt(0).isEmpty(), "a cell can be shown");
}

} // namespace

/// The first byte picks a parameter, the second the user's habits, and the rest is what they type.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (size < 2)
        return 0;
    const QString text = QString::fromUtf8(QByteArrayView(data, qsizetype(size)).sliced(2));
    QLocale::setDefault(QLocale(data[1] & 1 ? QLocale::German : QLocale::C));
    typeIntoField(text, parameters()[data[0] % parameters().size()], data[1] & 2);
    typeAsFormula(text);
    return 0;
}
