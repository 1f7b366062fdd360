#pragma once

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace mu {
class Parser;
}

namespace pendula {

inline constexpr int maxExpressionLength = 256;

/// Arithmetic as people type it, such as `2pi`, `0,5` or `4π² L / T²`.
class Formula
{
public:
    /// Gives the key of the variable that a word names, or throws InputError.
    using Lookup = std::function<QString(const QString &word)>;

    /// Throws InputError with the reason. `decimalComma` makes `1,000` one, and `1.000`
    /// ambiguous. If `text` was made from what the user `typed`, a message quotes that instead.
    Formula(const QString &text, bool decimalComma, const Lookup &lookup,
            const QString &typed = {});
    ~Formula();
    Q_DISABLE_COPY_MOVE(Formula)

    /// Throws InputError past maxExpressionLength.
    static void checkLength(const QString &text);
    /// `text` with a point in each number and no thousands marks, which reads alike in every
    /// locale.
    [[nodiscard]] static QString withDecimalPoints(const QString &text, bool decimalComma);
    /// `text` with each word that is no function replaced by what `rename` gives for it.
    [[nodiscard]] static QString withWords(const QString &text, const Lookup &rename);

    [[nodiscard]] const QStringList &variables() const { return m_keys; }
    [[nodiscard]] bool mentionsPi() const { return m_mentionsPi; }
    /// None if a variable is missing, or the result is not finite.
    [[nodiscard]] std::optional<double> evaluate(const QMap<QString, double> &values = {});
    /// How much the result changes if the variable `key` changes by `error`, to first order.
    [[nodiscard]] double effectOf(const QString &key, double error, QMap<QString, double> values);

private:
    [[nodiscard]] QString translate(const QString &text, bool decimalComma, const Lookup &lookup);

    std::unique_ptr<mu::Parser> m_parser;
    QStringList m_keys;
    std::vector<double> m_values; ///< muparser reads its variables from here.
    bool m_mentionsPi = false;
};

} // namespace pendula
