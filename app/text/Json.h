#pragma once

#include "app/text/JsonText.h"
#include "app/text/Unit.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace pendula {

/// An object in a file that people edit. Its keys may be in any letter case, and its numbers may
/// be typed-number strings. Each reader throws InputError, quoting the key.
///
/// Never call a reader inside the braces that initialise a struct: if it throws there, GCC 12
/// destroys the members before it twice. Assign to the members one by one.
class JsonFields
{
public:
    /// Refuses a key that is not in `known`, unless that is empty.
    explicit JsonFields(const QJsonValue &value, const QStringList &known = {});

    void refuseOthersThan(const QStringList &known) const;
    [[nodiscard]] bool has(const QString &key) const { return m_object.contains(key); }
    [[nodiscard]] QStringList keys() const { return m_object.keys(); }
    [[nodiscard]] QJsonValue operator[](const QString &key) const { return m_object[key]; }

    /// The value as it would be typed; empty if it is missing.
    [[nodiscard]] QString text(const QString &key, int longest = 4000) const;
    [[nodiscard]] double number(const QString &key, Unit unit = Unit::None) const;
    [[nodiscard]] bool flag(const QString &key) const;
    /// The place of the value among `choices`; 0 if it is missing.
    [[nodiscard]] int choice(const QString &key, const QStringList &choices) const;
    [[nodiscard]] QJsonArray list(const QString &key, int longest) const;
    [[nodiscard]] QStringList texts(const QString &key, int longest) const;

private:
    QJsonObject m_object;
};

/// Leaves out a value that is the usual one.
inline void insertUnless(QJsonObject &object, const QString &key, const QJsonValue &value,
                         const QJsonValue &usual)
{
    if (value != usual)
        object.insert(key, value);
}

/// Runs `read`, and puts `place` before the message of any InputError from it.
void within(const QString &place, const std::function<void()> &read);

} // namespace pendula
