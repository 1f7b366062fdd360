#pragma once

#include <QTest>

#include <functional>
#include <map>

/// The test classes of this program, by name.
std::map<QString, std::function<QObject *()>> &testClasses();

/// Follows a test class, whose name is that of its file.
#define PENDULA_TEST(Class)                                                                        \
    [[maybe_unused]] static const bool registered##Class =                                         \
        testClasses().emplace(#Class, [] { return new (Class); }).second;

/// Fails unless two numbers are within `tolerance`. A NaN fails.
#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             qPrintable(QStringLiteral("%1 is not within %2 of %3")                                \
                            .arg(double(actual), 0, 'g', 17)                                       \
                            .arg(double(tolerance))                                                \
                            .arg(double(expected), 0, 'g', 17)))

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text) + " lacks " + (part)))

inline QString dataPath(const QString &name)
{
    return PENDULA_SOURCE_DIR "/tests/data/" + name;
}

inline QByteArray readAll(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeBytes(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}
