#pragma once

#include "app/model/Messages.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// Which controls are on the panel, and the groups under All controls from which they are pinned.
/// A control goes by its key, as in an Experiment.
class PanelViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QList<QString> pinned MEMBER m_pinned NOTIFY pinnedChanged)
    Q_PROPERTY(QList<QString> available MEMBER m_available NOTIFY availableChanged)
    Q_PROPERTY(QList<QString> groups READ groups CONSTANT)

public:
    PanelViewModel(Document &document, Preferences &preferences, Messages &messages,
                   QObject *parent);

    [[nodiscard]] QStringList groups() const;
    Q_INVOKABLE QStringList keysIn(int group) const { return m_groups.at(group).keys; }
    /// Gives the keys under Measure.
    Q_INVOKABLE static QStringList instrumentKeys();
    Q_INVOKABLE static QStringList arrowKeys();
    Q_INVOKABLE static QString labelOf(const QString &key);
    Q_INVOKABLE bool matches(int group, const QString &key, const QString &search) const;
    /// Pins a control or unpins it, or says that the panel is full.
    Q_INVOKABLE void togglePin(const QString &key);

signals:
    void pinnedChanged();
    void availableChanged();

private:
    struct Group {
        QString title;
        QStringList keys;
    };

    [[nodiscard]] bool applies(const QString &key) const;
    void refresh();

    Messages &m_messages;
    QList<Group> m_groups;
    QStringList m_pinned;
    QStringList m_available; ///< These are the controls that would do something in this scene.
};

} // namespace pendula
