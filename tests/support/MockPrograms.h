#pragma once

#include "tests/support/Test.h"

#include <QTemporaryDir>

/// A folder of shell scripts that stand in for the system's programs.
class MockPrograms
{
public:
    /// In `script`, `$here` is the folder, where it may keep notes.
    void add(const QString &name, const QString &script) const
    {
        writeBytes(m_folder.filePath(name), ("#!/bin/sh\nhere=${0%/*}\n" + script).toUtf8());
        QVERIFY(QFile::setPermissions(m_folder.filePath(name),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }

    [[nodiscard]] QString note(const QString &name) const
    {
        return QString::fromUtf8(readAll(m_folder.filePath(name))).trimmed();
    }

    /// A value for PATH that puts these programs first.
    [[nodiscard]] QString path() const
    {
        return m_folder.path() + u':' + qEnvironmentVariable("PATH");
    }

private:
    QTemporaryDir m_folder;
};
