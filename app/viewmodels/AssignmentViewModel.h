#pragma once

#include "app/viewmodels/RuleViewModel.h"
#include "app/viewmodels/ViewModel.h"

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
    Q_PROPERTY(QString error MEMBER m_error NOTIFY errorChanged)

public:
    AssignmentViewModel(Workspace &workspace, QObject *parent);

    [[nodiscard]] bool exists() const { return !assignment().isEmpty(); }
    [[nodiscard]] QString instructions() const { return assignment().instructions; }
    [[nodiscard]] QString group() const { return assignment().group; }
    [[nodiscard]] bool hasHiddenValues() const { return !assignment().hidden.isEmpty(); }
    [[nodiscard]] bool isHiding() const { return assignment().hidesAnything(); }
    /// The values that were hidden; empty until they are revealed.
    [[nodiscard]] QString revealedText() const;
    [[nodiscard]] QQmlListProperty<RuleViewModel> rules() { return {this, &m_rules}; }

    Q_INVOKABLE void setGroup(const QString &code);
    Q_INVOKABLE void reveal();

    /// Fills the rules from the scene.
    Q_INVOKABLE void beginDraft();
    // If the draft is refused, these set the error and return false or nothing.
    Q_INVOKABLE bool applyDraft(const QString &instructions);
    /// `groups` are codes with commas between. Returns a path to suggest for saveKey.
    Q_INVOKABLE QString prepareKey(const QString &groups);
    Q_INVOKABLE void saveKey(const QString &path);
    Q_INVOKABLE void remove() { setAssignment({}); }

signals:
    void changed();
    void drafted();
    void errorChanged();

private:
    [[nodiscard]] const Assignment &assignment() const { return scene().assignment; }
    /// Throws InputError.
    [[nodiscard]] Assignment readDraft(const QString &instructions) const;
    /// Shows the InputError that `work` throws, if it does. True if it does not.
    bool attempt(const std::function<void()> &work);
    void setAssignment(const Assignment &assignment);

    int m_longestGroup = maxGroupCodeLength;
    QList<RuleViewModel *> m_rules;
    QStringList m_keyGroups;
    QString m_error;
};

} // namespace pendula
