#pragma once

#include <QElapsedTimer>
#include <QStringList>
#include <QTemporaryFile>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// What a whole program cost, from its start to its end.
struct ChildRun {
    double wall;   ///< s
    double cpu;    ///< s, of all its threads
    double memory; ///< MB resident at most
    QByteArrayList lines;
};

/// Ends the benchmark if the program fails. QProcess would not tell what it used.
inline ChildRun runChild(const QStringList &command)
{
    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : command)
        arguments.push_back(words.emplace_back(word.toLocal8Bit()).data());
    arguments.push_back(nullptr);

    QTemporaryFile output;
    output.open();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.handle(), STDOUT_FILENO);

    QElapsedTimer timer;
    timer.start();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) != 0
        || wait4(child, &status, 0, &usage) != child || status != 0)
        qFatal("%s failed", words.join(' ').constData());
    const double wall = double(timer.nsecsElapsed()) / 1e9;
    posix_spawn_file_actions_destroy(&actions);

    const auto seconds = [](timeval time) {
        return double(time.tv_sec) + double(time.tv_usec) / 1e6;
    };
    output.seek(0);
    return {wall, seconds(usage.ru_utime) + seconds(usage.ru_stime), double(usage.ru_maxrss) / 1024,
            output.readAll().trimmed().split('\n')};
}
