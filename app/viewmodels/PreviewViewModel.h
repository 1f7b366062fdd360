#pragma once

#include "app/measured/Intake.h"
#include "app/viewmodels/ViewModel.h"

#include <QImage>

namespace pendula {

/// A table on its way to being readings: what each column is taken for, and what comes of that.
class PreviewViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY offered)
    Q_PROPERTY(QList<QString> headings MEMBER m_headings NOTIFY offered)
    Q_PROPERTY(QList<QString> samples MEMBER m_samples NOTIFY offered)
    Q_PROPERTY(QList<QString> roleLabels READ labels CONSTANT)
    Q_PROPERTY(QList<int> roles READ roles NOTIFY changed)
    Q_PROPERTY(bool needsRate READ isRateNeeded NOTIFY changed)
    Q_PROPERTY(QString rate MEMBER m_rate NOTIFY typed)
    Q_PROPERTY(QString slowMotion MEMBER m_slowMotion NOTIFY typed)
    Q_PROPERTY(QVariant picture READ picture NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(bool canReopen READ canReopen NOTIFY adopted)

public:
    PreviewViewModel(Workspace &workspace, QObject *parent);

    [[nodiscard]] static QStringList labels() { return roleLabels(); }
    /// For each column, a place in those.
    [[nodiscard]] QList<int> roles() const;
    [[nodiscard]] bool isRateNeeded() const { return needsRate(m_roles); }
    /// A QImage of the readings against time.
    [[nodiscard]] QVariant picture() const { return m_picture; }
    [[nodiscard]] bool isReady() const { return !m_measured.isEmpty(); }
    /// The scene's readings are from the table that is still here.
    [[nodiscard]] bool canReopen() const
    {
        return isReady() && m_measured.record == scene().measured.record;
    }

    Q_INVOKABLE void chooseRole(int column, int role);
    Q_INVOKABLE void reopen() { emit offered(); }
    // These two give false if it is refused, and set the error.
    Q_INVOKABLE bool useAsReadings();
    Q_INVOKABLE bool useAsTrials();

signals:
    void offered();
    void changed();
    void typed();
    void adopted();

private:
    void take(const std::shared_ptr<const NumberTable> &table, const QString &name);
    void read();
    bool attempt(const std::function<void()> &work);

    std::shared_ptr<const NumberTable> m_table;
    QString m_name;
    QStringList m_headings;
    QStringList m_samples;
    Roles m_roles;
    QString m_rate;
    QString m_slowMotion;
    Measured m_measured;
    QImage m_picture;
    QString m_summary;
    QString m_error;
};

} // namespace pendula
