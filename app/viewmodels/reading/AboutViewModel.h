#pragma once

#include "app/text/AboutText.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The experiment's text, to read and to rewrite.
class AboutViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(QList<QString> paragraphs MEMBER m_paragraphs NOTIFY changed)

public:
    AboutViewModel(Document &document, Preferences &preferences, QObject *parent)
        : ViewModel(document, preferences, parent), m_paragraphs(written())
    {
        connect(&document, &Document::sceneChanged, this, [this] {
            if (std::exchange(m_paragraphs, written()) != written())
                emit changed();
        });
    }

    Q_INVOKABLE static QString heading(const QString &paragraph) { return headingOf(paragraph); }
    Q_INVOKABLE static QString equation(const QString &paragraph) { return equationOf(paragraph); }
    Q_INVOKABLE static QString html(const QString &paragraph) { return htmlOf(paragraph); }

    /// Takes the whole text as it is typed, and gives the reason if that is refused.
    Q_INVOKABLE QString rewrite(const QString &text)
    {
        return refusalOf(tr("The text is too long"), [&] {
            Scene edited = scene();
            edited.presentation.experiment.about = paragraphsOf(text);
            document().adjust(edited, this);
        });
    }

signals:
    void changed();

private:
    [[nodiscard]] const QStringList &written() const
    {
        return scene().presentation.experiment.about;
    }

    QStringList m_paragraphs;
};

} // namespace pendula
