#pragma once

#include "tests/support/Test.h"

#include <QProcess>

/// Comes before a test uses programs of Linux, which scripts/test installs.
#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS() QSKIP("It uses programs of Linux.")
#else
#define SKIP_ON_WINDOWS()
#endif

struct Outcome {
    int status;
    QByteArray output;
    QString errors;

    /// The output as CSV: the header, then a row for each line.
    [[nodiscard]] QList<QByteArrayList> rows() const
    {
        QList<QByteArrayList> table;
        for (const QByteArray &line : output.trimmed().split('\n'))
            table << line.split(',');
        return table;
    }

    [[nodiscard]] double last(const QByteArray &column) const
    {
        return rows().last().value(rows().first().indexOf(column), "nan").toDouble();
    }
};

inline QString ownProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

/// Runs a program to its end with no display. `settings` are NAME=VALUE for its environment.
inline Outcome runProgram(const QString &program, const QStringList &arguments,
                          const QStringList &settings = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    for (const QString &setting : settings)
        environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool finished =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline Outcome cli(const QString &commandLine, const QStringList &settings = {})
{
    return runProgram(ownProgram("pendula-cli"), QProcess::splitCommand(commandLine), settings);
}
