#pragma once

#include "app/viewmodels/ParameterViewModel.h"

#include <QHash>

namespace pendula {

/// Every control of the scene, generated from the parameter table.
class ControlsViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QQmlListProperty<pendula::ParameterViewModel> setUpTab READ setUpTab CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::ParameterViewModel> startTab READ startTab CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::ParameterViewModel> lookTab READ lookTab CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::ParameterViewModel> methodTab READ methodTab CONSTANT)

public:
    ControlsViewModel(Workspace &workspace, QObject *parent);

    QQmlListProperty<ParameterViewModel> setUpTab() { return {this, &m_setUpTab}; }
    QQmlListProperty<ParameterViewModel> startTab() { return {this, &m_startTab}; }
    QQmlListProperty<ParameterViewModel> lookTab() { return {this, &m_lookTab}; }
    QQmlListProperty<ParameterViewModel> methodTab() { return {this, &m_methodTab}; }

    Q_INVOKABLE pendula::ParameterViewModel *parameter(const QString &key) const;
    /// Restarts from rest, with each rod at a random whole number of degrees.
    Q_INVOKABLE void startAtRandom();

private:
    QList<ParameterViewModel *> add(Section section, QString heading);

    QHash<QString, ParameterViewModel *> m_byKey;
    QList<ParameterViewModel *> m_setUpTab;
    QList<ParameterViewModel *> m_startTab;
    QList<ParameterViewModel *> m_lookTab;
    QList<ParameterViewModel *> m_methodTab;
};

} // namespace pendula
