#pragma once

#include "app/scene/QuestionWords.h"
#include "app/text/Text.h"
#include "app/viewmodels/ViewModel.h"

#include <QRegularExpression>

namespace pendula {

/// One question of a lesson or an assignment, and the pupil's reply to it.
class QuestionViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from PupilViewModel")
    Q_PROPERTY(QString ask READ ask NOTIFY asked)
    Q_PROPERTY(QList<QString> options READ options NOTIFY asked)
    Q_PROPERTY(QString unit READ unit NOTIFY asked)
    Q_PROPERTY(bool wantsNumber READ wantsNumber NOTIFY asked)
    Q_PROPERTY(bool wantsUncertainty READ wantsUncertainty NOTIFY asked)
    Q_PROPERTY(bool freeText READ isFreeText NOTIFY asked)
    Q_PROPERTY(bool checked READ isChecked NOTIFY asked)
    Q_PROPERTY(QString reply READ reply NOTIFY replied)
    Q_PROPERTY(QString feedback MEMBER m_feedback NOTIFY judged)
    Q_PROPERTY(bool wrong MEMBER m_wrong NOTIFY judged)

public:
    using ViewModel::ViewModel;

    [[nodiscard]] QString ask() const { return inUsersLanguage(m_question.ask); }
    [[nodiscard]] QStringList options() const
    {
        return listOf(m_question.options,
                      [this](const QString &option) { return shownPartOf(m_question, option); });
    }
    [[nodiscard]] QString unit() const { return m_question.unit; }
    [[nodiscard]] bool wantsNumber() const { return !ask().isEmpty() && m_question.wantsNumber(); }
    [[nodiscard]] bool wantsUncertainty() const { return m_question.wantsUncertainty; }
    [[nodiscard]] bool isFreeText() const { return m_question.isFreeText; }
    /// Whether the pupil is told if a reply is right.
    [[nodiscard]] bool isChecked() const { return m_question.isScored(); }
    /// Typed text, or the place of an option from 1.
    [[nodiscard]] QString reply() const { return m_reply; }

    /// Whether the unit is to stand beside this text, which may have one of its own.
    Q_INVOKABLE bool lacksUnit(const QString &typed) const
    {
        static const QRegularExpression ownUnit(R"(\d.*[\pL°%])");
        return !typed.contains(ownUnit) || m_question.replyText(typed) != typed;
    }
    Q_INVOKABLE void answer(const QString &reply);

    /// Shows that slot of the scene as it now is; see Classwork::questions().
    void follow(int slot);

signals:
    void asked();
    void replied();
    void judged();

protected:
    /// As a pupil is to meet it.
    [[nodiscard]] Question questionAt(int slot) const;

private:
    void judge(bool isJustTyped);

    int m_slot = -1;
    Question m_question;
    QString m_reply;
    QString m_group; ///< With the draw, under which the reply was judged
    QString m_feedback;
    bool m_wrong = false;
};

} // namespace pendula
