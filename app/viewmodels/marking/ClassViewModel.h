#pragma once

#include "app/features/marking/ClassResults.h"
#include "app/jobs/BackgroundJob.h"
#include "app/model/Messages.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// Pools the files of a class's groups. It leaves the open scene alone.
class ClassViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    Q_PROPERTY(QList<QString> results READ resultTexts NOTIFY changed)

public:
    ClassViewModel(Document &document, Preferences &preferences, Messages &messages,
                   QObject *parent)
        : ViewModel(document, preferences, parent), m_messages(messages)
    {
    }

    using ViewModel::preferences;

    [[nodiscard]] QString headline() const { return m_results.headline(); }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList names() const
    {
        return listOf(m_results.groups(), &GroupResult::name);
    }
    [[nodiscard]] QStringList resultTexts() const;
    /// Whether that group is an outlier, or has no result.
    Q_INVOKABLE bool standsOut(int group) const;

    [[nodiscard]] Chart chart(bool isHistogram) const
    {
        return isHistogram ? gravityHistogram(m_results) : pooledChart(m_results);
    }
    /// That chart's values, for a screen reader.
    Q_INVOKABLE QList<QString> rows(bool isHistogram) const;

    /// Files or folders, which join those that came before.
    Q_INVOKABLE void add(const QList<QString> &paths);
    Q_INVOKABLE void clear();
    Q_INVOKABLE QString suggestedPath(const QString &suffix) const;
    /// Writes the report as PDF, or the table as a workbook, by the suffix.
    Q_INVOKABLE void save(const QString &path);

signals:
    void changed();

private:
    Messages &m_messages;
    ClassResults m_results;
    QStringList m_waiting; ///< These paths are being read.
    BackgroundJob m_job;
};

} // namespace pendula
