#pragma once

#include "app/features/classwork/Groups.h"
#include "app/scene/parameters/Parameter.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// What the assignment being written says about one parameter.
class RuleViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AssignmentViewModel")
    Q_PROPERTY(QString key READ key CONSTANT)
    Q_PROPERTY(QString label READ label CONSTANT)
    Q_PROPERTY(bool canHide READ canHide CONSTANT)
    Q_PROPERTY(Rule rule MEMBER rule NOTIFY changed)
    Q_PROPERTY(QString from MEMBER from NOTIFY changed)
    Q_PROPERTY(QString to MEMBER to NOTIFY changed)

public:
    enum Rule { Free, Locked, Hidden };
    Q_ENUM(Rule)

    RuleViewModel(const Parameter &row, QObject *parent) : QObject(parent), row(row) {}

    [[nodiscard]] QString key() const { return row.key; }
    [[nodiscard]] QString label() const { return row.label; }
    [[nodiscard]] bool canHide() const { return canBeHidden(row); }

    const Parameter &row;
    Rule rule = Free;
    QString from; ///< The range of a hidden value, as typed.
    QString to;

signals:
    void changed();
};

} // namespace pendula
