#pragma once

#include "app/features/classwork/AssignmentDraft.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pendula {

/// One question of the assignment being written.
class QuestionDraftViewModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AssignmentViewModel")
    Q_PROPERTY(bool isNumber READ isNumber CONSTANT)
    Q_PROPERTY(bool isChoice READ isChoice CONSTANT)
    Q_PROPERTY(QString ask MEMBER m_ask NOTIFY changed)
    Q_PROPERTY(QString options READ options WRITE setOptions NOTIFY changed)
    Q_PROPERTY(QList<QString> optionList READ optionList NOTIFY changed)
    Q_PROPERTY(int rightOption READ rightOption WRITE setRightOption NOTIFY changed)
    Q_PROPERTY(QString answer MEMBER m_answer NOTIFY changed)
    Q_PROPERTY(QString answerKey MEMBER m_answerKey NOTIFY changed)
    Q_PROPERTY(QString unit MEMBER m_unit NOTIFY changed)
    Q_PROPERTY(QString tolerance MEMBER m_tolerance NOTIFY changed)
    Q_PROPERTY(bool wantsUncertainty MEMBER m_wantsUncertainty NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)

public:
    QuestionDraftViewModel(const QuestionDraft &question, QObject *parent)
        : QObject(parent), m_draft(question), m_settled(question), m_ask(question.ask),
          m_answer(question.answer), m_answerKey(question.answerKey), m_unit(question.unit),
          m_tolerance(question.tolerance), m_hint(question.hint),
          m_wantsUncertainty(question.wantsUncertainty)
    {
    }

    [[nodiscard]] QuestionDraft draft() const;
    [[nodiscard]] bool isNumber() const { return m_draft.kind == QuestionDraft::Number; }
    [[nodiscard]] bool isChoice() const { return m_draft.kind == QuestionDraft::Choice; }
    [[nodiscard]] QString options() const { return m_draft.options; }
    [[nodiscard]] QStringList optionList() const { return m_draft.optionList(); }
    [[nodiscard]] int rightOption() const { return m_draft.rightOption; }

    /// Each option keeps its identity, and the right one stays right, wherever its line goes.
    void setOptions(const QString &options);
    void setRightOption(int option);

signals:
    void changed();

private:
    QuestionDraft m_draft;   ///< But for the members below.
    QuestionDraft m_settled; ///< As it last was with no doubt about which option is which.
    QString m_ask;
    QString m_answer;
    QString m_answerKey;
    QString m_unit;
    QString m_tolerance;
    QString m_hint;
    bool m_wantsUncertainty;
};

} // namespace pendula
