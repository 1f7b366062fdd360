#include "app/files/Presets.h"
#include "app/platform/Host.h"
#include "tests/support/window/Afresh.h"
#include "tests/support/window/RandomUser.h"

using namespace pendula;

/// After each random action nothing is broken, no work is out of reach, and each result is current.
/// PENDULA_SEED is the first seed, PENDULA_SEEDS their number, and PENDULA_ACTIONS those of each.
class RandomUseTest : public RandomUser
{
    Q_OBJECT

    static bool holdsTheTrialsOf(const Scene &scene, const Scene &earlier)
    {
        const auto allOf = [](const Notebook &notebook) {
            QList<Trial> trials = notebook.trials;
            for (const QList<Trial> &shelved : notebook.shelved)
                trials += shelved;
            for (const Trial &example : preset("find-g").file.scene.notebook.trials)
                trials.removeOne(example); // A card brings these, so they are nobody's work.
            for (Trial &trial : trials)
                trial.note.clear(); // All its keystrokes are one undo step.
            return trials;
        };
        QList<Trial> trials = allOf(scene.notebook);
        return std::ranges::all_of(allOf(earlier.notebook),
                                   [&](const Trial &trial) { return trials.removeOne(trial); });
    }

    static bool holdsTheWorkOf(const Scene &scene, const Scene &earlier)
    {
        QMap<int, QString> replies = scene.classwork.progress.replies;
        replies.insert(earlier.classwork.progress.replies);
        return replies == scene.classwork.progress.replies && holdsTheTrialsOf(scene, earlier);
    }

    void verifyWithinReach(const Scene &earlier)
    {
        const auto holdsIt = [&](const Recovery::Entry &entry) {
            return holdsTheWorkOf(entry.file.scene, earlier);
        };
        QVERIFY2(holdsTheWorkOf(scene(), earlier)
                     || std::ranges::any_of(workspace().recovery.entries(), holdsIt),
                 "Work is neither open nor under Recover work");
    }

    /// A trial may be deleted or typed over, if Undo brings it back.
    void verifyUndoHasTheTrialsOf(const Scene &earlier)
    {
        Document &document = workspace().document;
        int steps = 0;
        for (; steps < 20 && !holdsTheTrialsOf(scene(), earlier); ++steps)
            document.undo();
        QVERIFY2(holdsTheTrialsOf(scene(), earlier), "Trials are gone, and Undo lacks them");
        while (steps-- > 0)
            document.redo();
    }

    void reloadOrFollow(const QString &link)
    {
        note(link.isEmpty() ? "reload" : "start with " + link);
        QString typed;
        const QMap<int, Question> questions = scene().classwork.questions();
        for (const Told &thing : toldOf(*window())) {
            if (thing.role == QAccessible::EditableText && thing.item->hasActiveFocus()
                && std::ranges::count(questions, thing.name, &Question::ask) > 0
                && !scene().lacksItsGroup())
                typed = thing.value;
        }
        emit Host::instance().leaving();
        const Scene left = scene();
        QVERIFY2(left.classwork.progress.replies.values().join(u' ').contains(typed.trimmed()),
                 "A reply that was being typed is gone");
        reload(link);
        watch();
        QVERIFY2(!link.isEmpty() || scene() == left, "Another scene has come back");
        verifyWithinReach(left);
        // The same link again must lead back to the work.
        if (!link.isEmpty() && !left.notebook.trials.isEmpty() && !left.classwork.lesson.isEmpty()
            && left.classwork.lesson == scene().classwork.lesson
            && left.classwork.assignment.asSet() == scene().classwork.assignment)
            QVERIFY2(tapButton("Go on") && scene() == left, "The link does not offer the work");
    }

    void walkBackAndReturn()
    {
        emit Host::instance().leaving();
        const Scene left = scene();
        int steps = 0;
        for (int most = 1 + below(8); steps < most && tapButton("Back");)
            ++steps;
        while (steps-- > 0)
            QVERIFY(tapButton("Next"));
        QVERIFY2(settingsOf(scene()) == settingsOf(left) && scene().notebook == left.notebook
                     && scene().classwork.progress.replies == left.classwork.progress.replies,
                 "Going back and returning has changed the work");
    }

    void letTimePass()
    {
        const auto wait = [this] {
            note("wait");
            playback().setPlaying(true);
            tickFor(playback(), 8, 4);
        };
        wait();
        if (below(2) == 0) {
            typeAnything();
            wait();
            note("rewind");
            goTo(playback().time() * below(100) / 100);
        }
        if (workspace().chaos.study() && scene().presentation.chaos.tool <= ChaosTool::Section
            && below(4) == 0)
            workspace().chaos.waitUntilIdle();
    }

    /// False if it has checked the work itself, or if losing some is what it is for.
    bool act()
    {
        const int roll = below(200);
        if (roll < 6) {
            runAnErrand();
        } else if (roll < 88) {
            tapAnything();
        } else if (roll < 98) {
            dragAnything();
        } else if (roll < 126) {
            pressAnyKey();
        } else if (roll < 152) {
            typeAnything();
        } else if (roll < 164) {
            letTimePass();
        } else if (roll < 170) {
            tapButton("Record") || tapButton("Fit, and find g")
                || tapButton("Fit, and find the length");
        } else if (roll < 178) {
            for (int steps = 1 + below(6); steps > 0 && tapButton("Next");)
                --steps;
        } else if (roll < 181) {
            walkBackAndReturn();
        } else if (roll < 183) {
            const QSize size(360 + below(1200), 480 + below(800));
            note(QString("resize to %1×%2").arg(size.width()).arg(size.height()));
            window()->resize(size);
        } else if (roll < 185) {
            const QString link = below(2) == 0 ? m_link : m_link = anyLink();
            note("follow " + link);
            emit Host::instance().leaving();
            emit Host::instance().linkFollowed(link);
        } else if (roll < 190) {
            reloadOrFollow(roll < 188 ? QString() : (roll < 189 ? m_link : m_link = anyLink()));
            return false;
        } else {
            note(roll < 197 ? "undo" : "redo");
            press(roll < 197 ? QKeySequence("Ctrl+Z") : QKeySequence("Ctrl+Y"));
            return false;
        }
        return true;
    }

    void watch()
    {
        connect(&workspace().document, &Document::displacing, this,
                [this](const Document::Content &content) { m_displaced << content.scene; });
    }

    void verifyTheScreen()
    {
        static const QRegularExpression nonsense(R"(\b(nan|inf|infinity|undefined|null)\b)",
                                                 QRegularExpression::CaseInsensitiveOption);
        for (const QQuickItem *shown : visibleItems()) {
            const QString text = shown->property("text").toString();
            QVERIFY2(!text.contains(nonsense), qPrintable(text));
            QVERIFY2(std::isfinite(shown->x() + shown->y() + shown->width() + shown->height()),
                     shown->metaObject()->className());
        }
        const QQuickItem *focused = window()->activeFocusItem();
        QVERIFY2(!focused || focused->isVisible(), "Something hidden has the focus");
    }

    void verifyTheResults()
    {
        const QByteArray saved = formatScene({workspace().document.content().scene});
        Scene reopened;
        QVERIFY_THROWS_NO_EXCEPTION(reopened = parseScene(saved).scene);
        QVERIFY2(reopened == scene(), "The saved scene is not the one on show");
        QVERIFY2(reopened.physics.a.chain == playback().recording().present.run(pendulumA).chain(),
                 "The saved pendulum is not the one that swings");
        const QList<Told> told = toldOf(*window());
        const QStringList results = resultsIn(told, workspace());
        if (const std::pair now(saved, results);
            results.isEmpty() || std::exchange(m_verified, now) == now)
            return;
        const QString afresh = resultsAfresh(saved, told);
        for (const QString &result : results)
            VERIFY_CONTAINS(afresh, result);
        m_resultCount += results.size();
    }

    void actAndVerify()
    {
        const Scene before = scene();
        m_displaced.clear();
        const bool keepsTrials = act();
        playback().tick(0.05);
        settle();
        comeBack();
        for (const Scene &displaced : QList(m_displaced))
            verifyWithinReach(displaced);
        // A tap on Undo leaves something to redo.
        if (keepsTrials && m_displaced.isEmpty() && !workspace().document.canRedo())
            verifyUndoHasTheTrialsOf(before);
        settle();
        verifyTheScreen();
        verifyTheResults();
    }

    QString m_link;
    QList<Scene> m_displaced;
    std::pair<QByteArray, QStringList> m_verified;
    qsizetype m_resultCount = 0;

private slots:
    void nothingBreaks_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariable("PENDULA_SEED", "1").toInt();
        for (int count = 0; count < qEnvironmentVariable("PENDULA_SEEDS", "3").toInt(); ++count)
            QTest::addRow("seed %d", first + count) << first + count;
    }

    void nothingBreaks()
    {
        QFETCH(int, seed);
        begin(seed);
        m_resultCount = 0;
        reloadOrFollow(m_link = anyLink());
        const int actions = qEnvironmentVariable("PENDULA_ACTIONS", "400").toInt();
        for (int action = 0; action < actions && !QTest::currentTestFailed(); ++action)
            actAndVerify();
        if (QTest::currentTestFailed())
            qInfo("%s", qPrintable(story()));
        qInfo("%lld results were made afresh", m_resultCount);
    }
};

PENDULA_TEST(RandomUseTest)
#include "RandomUseTest.moc"
