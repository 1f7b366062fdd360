#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

/// While it lasts, no file that this process writes can grow past `bytes`. That goes for a test's
/// own log too, so check the outcome afterwards.
class FullDisk
{
public:
    Q_DISABLE_COPY_MOVE(FullDisk)

#ifdef Q_OS_LINUX
    static constexpr bool isPossible = true;

    explicit FullDisk(int bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
    }

private:
    rlimit m_before{};
#else
    static constexpr bool isPossible = false;

    explicit FullDisk(int /*bytes*/) {}
    ~FullDisk() = default;
#endif
};
