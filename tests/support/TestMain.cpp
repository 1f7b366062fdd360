#include "tests/support/Test.h"

#include <QApplication>
#include <QTemporaryDir>

std::map<QString, std::function<QObject *()>> &testClasses()
{
    static std::map<QString, std::function<QObject *()>> classes;
    return classes;
}

/// Usage: pendula-tests CLASS [Qt Test's arguments]
int main(int argc, char *argv[])
{
    // A home of their own keeps the tests, and the programs they start, from the user's settings.
    const QTemporaryDir home;
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // On Windows the results would go to the debugger.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PENDULA_TEST_PLATFORM", "offscreen").toUtf8());

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto entry = testClasses().find(arguments.value(1));
    if (entry == testClasses().end()) {
        for (const auto &[name, make] : testClasses())
            qInfo("%s %s", argv[0], qPrintable(name));
        return 2;
    }
    arguments.remove(1);
    const std::unique_ptr<QObject> test(entry->second());
    return QTest::qExec(test.get(), arguments);
}
