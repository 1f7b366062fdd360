#pragma once

#include "app/features/classwork/AssignmentDraft.h"
#include "app/model/Messages.h"
#include "app/viewmodels/ViewModel.h"
#include "app/viewmodels/classwork/QuestionDraftViewModel.h"
#include "app/viewmodels/classwork/RuleViewModel.h"

namespace pendula {

/// The scene's assignment as a pupil sees it, and the draft in which a teacher writes one.
class AssignmentViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(QString instructions READ instructions NOTIFY changed)
    Q_PROPERTY(QString group READ group NOTIFY changed)
    Q_PROPERTY(bool hasHiddenValues READ hasHiddenValues NOTIFY changed)
    Q_PROPERTY(bool hiding READ isHiding NOTIFY changed)
    Q_PROPERTY(QString revealedText READ revealedText NOTIFY changed)
    Q_PROPERTY(int longestGroup MEMBER m_longestGroup CONSTANT)
    Q_PROPERTY(QQmlListProperty<pendula::RuleViewModel> rules READ rules NOTIFY drafted)
    Q_PROPERTY(QQmlListProperty<pendula::QuestionDraftViewModel> questions READ questions NOTIFY
                   questionsChanged)
    Q_PROPERTY(bool canAskMore READ canAskMore NOTIFY questionsChanged)
    Q_PROPERTY(bool allLocked READ areAllLocked NOTIFY draftEdited)
    Q_PROPERTY(QList<QString> hiddenKeys READ hiddenKeys NOTIFY draftEdited)
    Q_PROPERTY(QList<QString> hiddenLabels READ hiddenLabels NOTIFY draftEdited)
    Q_PROPERTY(QString draftTitle MEMBER m_title NOTIFY draftEdited)
    Q_PROPERTY(QString draftInstructions MEMBER m_instructions NOTIFY draftEdited)
    Q_PROPERTY(QString draftGroups MEMBER m_groups NOTIFY draftEdited)
    Q_PROPERTY(bool draftHidesPeriod MEMBER m_hidesPeriod NOTIFY draftEdited)
    Q_PROPERTY(QString groupCount READ groupCount NOTIFY draftEdited)
    Q_PROPERTY(bool hasDraft READ hasDraft NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY errorChanged)

public:
    AssignmentViewModel(Document &document, Preferences &preferences, Messages &messages,
                        QObject *parent);

    [[nodiscard]] bool exists() const { return !assignment().isEmpty(); }
    [[nodiscard]] QString instructions() const { return assignment().instructions; }
    [[nodiscard]] QString group() const { return assignment().group; }
    [[nodiscard]] bool hasHiddenValues() const { return !assignment().hidden.isEmpty(); }
    [[nodiscard]] bool isHiding() const { return hasHiddenValues() && !assignment().revealed; }
    /// The values that were hidden; empty until they are revealed.
    [[nodiscard]] QString revealedText() const;
    [[nodiscard]] QQmlListProperty<RuleViewModel> rules() { return {this, &m_rules}; }

    [[nodiscard]] QQmlListProperty<QuestionDraftViewModel> questions()
    {
        return {this, &m_questions};
    }

    /// Gives the reason if it is refused.
    Q_INVOKABLE QString setGroup(const QString &code);
    Q_INVOKABLE void reveal();

    /// As in "30 groups"; empty if there are none.
    [[nodiscard]] QString groupCount() const;
    /// Something has been typed, and not applied.
    [[nodiscard]] bool hasDraft() const { return document().content().draft.has_value(); }
    /// Fills the rules and the texts from the kept draft, or else from the scene.
    Q_INVOKABLE void beginDraft();
    Q_INVOKABLE void discardDraft();
    [[nodiscard]] bool canAskMore() const { return m_questions.size() < maxQuestions; }
    /// A number, a choice or free text: 0, 1 or 2.
    Q_INVOKABLE void addQuestion(int kind);
    Q_INVOKABLE void removeQuestion(int index);
    [[nodiscard]] bool areAllLocked() const;
    /// Leaves what is hidden as it is.
    Q_INVOKABLE void lockAll(bool locked);
    // Of the values that the draft hides.
    [[nodiscard]] QStringList hiddenKeys() const { return typedDraft().hidden.keys(); }
    [[nodiscard]] QStringList hiddenLabels() const;
    // If the draft is refused, these set the error and return false or nothing.
    Q_INVOKABLE bool applyDraft();
    /// Returns a path to suggest for saveKey.
    Q_INVOKABLE QString prepareKey();
    /// Applies the draft, and draws the next hand-out's values, so that the key holds for that.
    Q_INVOKABLE void saveKey(const QString &path);
    Q_INVOKABLE void remove();

signals:
    void changed();
    void drafted();
    void questionsChanged();
    void draftEdited();
    void errorChanged();

private:
    [[nodiscard]] const Assignment &assignment() const { return scene().classwork.assignment; }
    void appendQuestion(const QuestionDraft &question);
    [[nodiscard]] AssignmentDraft typedDraft() const;
    void keepDraft();
    /// Shows the InputError that `work` throws, if it does. True if it does not.
    bool attempt(const std::function<void()> &work);
    void setAssignment(const Assignment &assignment);

    Messages &m_messages;
    int m_longestGroup = maxGroupCodeLength;
    QList<RuleViewModel *> m_rules;
    QList<QuestionDraftViewModel *> m_questions;
    QString m_title;
    QString m_instructions;
    QString m_groups;
    bool m_hidesPeriod = false;
    QString m_error;
};

} // namespace pendula
