#include "app/viewmodels/shell/GalleryViewModel.h"

#include "app/features/export/CardPicture.h"
#include "app/files/Presets.h"
#include "app/text/Lists.h"
#include "app/text/Search.h"
#include "app/text/Text.h"

namespace pendula {

GalleryViewModel::GalleryViewModel(Document &document, Preferences &preferences, QObject *parent)
    : ViewModel(document, preferences, parent)
{
    connect(&document, &Document::replaced, this, [this] { setOpen(false); });
    connect(&preferences, &Preferences::changed, this, &GalleryViewModel::drawNext);
}

void GalleryViewModel::setOpen(bool isOpen)
{
    if (std::exchange(m_isOpen, isOpen) == isOpen)
        return;
    drawNext();
    emit openChanged();
}

QQmlListProperty<CardViewModel> GalleryViewModel::cards()
{
    makeCards();
    return {this, &m_cards};
}

QStringList GalleryViewModel::groups()
{
    makeCards();
    QStringList groups = listOf(m_cards, [](const CardViewModel *card) { return card->group; });
    groups.removeDuplicates();
    return groups;
}

bool GalleryViewModel::matches(CardViewModel *card, const QString &search)
{
    return isFoundIn({card->name, card->title, card->summary, card->group, card->text}, search);
}

void GalleryViewModel::makeCards()
{
    if (!m_cards.isEmpty())
        return;
    const auto add = [this](const Preset &preset) -> CardViewModel & {
        auto *card = m_cards.emplace_back(new CardViewModel(this));
        card->name = preset.name;
        card->title = inUsersLanguage(preset.file.title);
        return *card;
    };
    for (const Preset &preset : presets()) {
        const Experiment &experiment = preset.file.scene.presentation.experiment;
        CardViewModel &card = add(preset);
        card.summary = inUsersLanguage(experiment.summary);
        card.group =
            experiment.group.isEmpty() ? tr("More experiments") : inUsersLanguage(experiment.group);
        card.text = listOf(experiment.about, inUsersLanguage).join(u' ');
        m_pictured << preset.file.scene;
    }
    int number = 0;
    for (const Preset &preset : lessons()) {
        const Lesson &lesson = preset.file.scene.classwork.lesson;
        CardViewModel &card = add(preset);
        card.title = QString("%1. %2").arg(++number).arg(card.title);
        card.summary = tr("Age %1 · %2").arg(lesson.age, inUsersLanguage(lesson.summary));
        card.group = tr("Lessons");
        card.isLesson = true;
        m_pictured << preset.file.scene;
    }
}

void GalleryViewModel::drawNext()
{

    const bool isDark = preferences().theme() != ThemeName::Light;
    if (std::exchange(m_areDark, isDark) != isDark)
        m_drawnCount = 0;
    if (m_isOpen)
        makeCards();
    if (!m_isOpen || m_drawnCount == m_cards.size())
        return m_job.cancel();

    m_job.start([=, this, scene = m_pictured[m_drawnCount]](const Progress &progress) {
        QImage picture;
        try {
            picture = cardPicture(scene, cardSize, isDark, progress);
        } catch (const Error &error) {
            qWarning("A card has no picture: %s", qPrintable(error.message()));
        }
        return [this, picture] {
            m_cards[m_drawnCount++]->setPicture(picture);
            drawNext();
        };
    });
}

} // namespace pendula
