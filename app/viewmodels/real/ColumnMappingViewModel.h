#pragma once

#include "app/features/notebook/ColumnUses.h"
#include "app/features/real/Interpretation.h"
#include "app/jobs/BackgroundJob.h"
#include "app/model/DataImport.h"
#include "app/viewmodels/ViewModel.h"

#include <QImage>

namespace pendula {

/// A table on its way to being readings or trials: what each column is taken for, and what comes of
/// that.
class ColumnMappingViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString fileInQuestion MEMBER m_fileInQuestion NOTIFY sheetWanted)
    Q_PROPERTY(QList<QString> sheets MEMBER m_sheets NOTIFY sheetWanted)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY offered)
    Q_PROPERTY(QList<QString> headings MEMBER m_headings NOTIFY offered)
    Q_PROPERTY(QList<QString> samples MEMBER m_samples NOTIFY offered)
    Q_PROPERTY(bool forTrials READ isForTrials WRITE setForTrials NOTIFY changed)
    Q_PROPERTY(QList<QString> roleLabels READ labels NOTIFY changed)
    Q_PROPERTY(QList<int> roles READ roles NOTIFY changed)
    Q_PROPERTY(bool needsRate READ isRateNeeded NOTIFY changed)
    Q_PROPERTY(QString rate MEMBER m_rate NOTIFY typed)
    Q_PROPERTY(QString slowMotion MEMBER m_slowMotion NOTIFY typed)
    Q_PROPERTY(QVariant picture READ picture NOTIFY changed)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QList<QString> answers READ answers NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_isReady NOTIFY changed)
    Q_PROPERTY(bool canReopen READ canReopen NOTIFY adopted)

public:
    ColumnMappingViewModel(Document &document, Preferences &preferences, DataImport &dataImport,
                           QObject *parent);

    [[nodiscard]] bool isForTrials() const { return m_isForTrials; }
    void setForTrials(bool isForTrials);
    /// All that a column can be taken for.
    [[nodiscard]] QStringList labels() const;
    /// For each column, a place in those.
    [[nodiscard]] QList<int> roles() const;
    [[nodiscard]] bool isRateNeeded() const;
    /// A QImage of the readings against time.
    [[nodiscard]] QVariant picture() const { return m_picture; }
    [[nodiscard]] bool hasPicture() const { return !m_picture.isNull(); }
    /// What has to be answered before the readings can be used, if anything.
    [[nodiscard]] QString question() const { return m_interpretation.question; }
    [[nodiscard]] QStringList answers() const;
    /// The scene's readings are from the table that is still here.
    [[nodiscard]] bool canReopen() const
    {
        return !m_measured.isEmpty() && m_measured.record == scene().real.record;
    }

    /// Answers sheetWanted.
    Q_INVOKABLE void openSheet(int index) { m_dataImport.openSheet(m_sheets.value(index)); }
    Q_INVOKABLE void chooseRole(int column, int role);
    Q_INVOKABLE void answer(int index);
    Q_INVOKABLE void reopen() { emit offered(); }
    /// False if it is refused, in which case the error says why.
    Q_INVOKABLE bool use();

signals:
    void sheetWanted();
    void offered();
    void changed();
    void typed();
    void adopted();

private:
    void take(const std::shared_ptr<const NumberTable> &table, const QString &name, bool areTrials);
    /// The usual ones, and any that a heading's unit has added.
    [[nodiscard]] Roles offeredRoles() const;
    void read();
    void readAsTrials();
    void readAsMotion();
    void show(const Interpretation &interpretation, const RealPendulumData &measured,
              const QString &error);

    DataImport &m_dataImport;
    std::shared_ptr<const NumberTable> m_table;
    QString m_fileInQuestion;
    QStringList m_sheets;
    QString m_name;
    QStringList m_headings;
    QStringList m_samples;
    bool m_isForTrials = false;
    ColumnUses m_uses;
    NamedColumns m_named; ///< What the user has chosen, and no more
    QString m_rate;
    QString m_slowMotion;

    Interpretation m_interpretation;
    RealPendulumData m_measured;
    QImage m_picture;
    QString m_summary;
    QString m_error;
    bool m_isReady = false;
    BackgroundJob m_job;
};

} // namespace pendula
