#pragma once

#include "app/scene/Assignment.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// One question of the assignment being written.
class AskedViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AssignmentViewModel")
    Q_PROPERTY(bool isNumber READ isNumber CONSTANT)
    Q_PROPERTY(bool isChoice READ isChoice CONSTANT)
    Q_PROPERTY(QString ask MEMBER m_ask NOTIFY changed)
    Q_PROPERTY(QString options MEMBER m_options NOTIFY changed)
    Q_PROPERTY(QList<QString> optionList READ optionList NOTIFY changed)
    Q_PROPERTY(int rightOption MEMBER m_rightOption NOTIFY changed)
    Q_PROPERTY(QString answer MEMBER m_answer NOTIFY changed)
    Q_PROPERTY(QString answerKey MEMBER m_answerKey NOTIFY changed)
    Q_PROPERTY(QString unit MEMBER m_unit NOTIFY changed)
    Q_PROPERTY(QString tolerance MEMBER m_tolerance NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)

public:
    using Asked = AssignmentDraft::Asked;

    AskedViewModel(const Asked &asked, QObject *parent)
        : QObject(parent), m_kind(asked.kind), m_ask(asked.ask), m_options(asked.options),
          m_rightOption(asked.rightOption), m_answer(asked.answer), m_answerKey(asked.answerKey),
          m_unit(asked.unit), m_tolerance(asked.tolerance), m_hint(asked.hint)
    {
    }

    [[nodiscard]] Asked asked() const
    {
        return {m_kind,      m_ask,  m_options,   m_rightOption, m_answer,
                m_answerKey, m_unit, m_tolerance, m_hint};
    }
    [[nodiscard]] bool isNumber() const { return m_kind == Asked::Number; }
    [[nodiscard]] bool isChoice() const { return m_kind == Asked::Choice; }
    [[nodiscard]] QStringList optionList() const { return asked().optionList(); }

signals:
    void changed();

private:
    Asked::Kind m_kind;
    QString m_ask;
    QString m_options;
    int m_rightOption;
    QString m_answer;
    QString m_answerKey;
    QString m_unit;
    QString m_tolerance;
    QString m_hint;
};

} // namespace pendula
