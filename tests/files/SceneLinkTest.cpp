#include "app/files/SceneLink.h"
#include "app/files/Files.h"
#include "app/files/Presets.h"
#include "app/text/Error.h"
#include "tests/support/Scenes.h"

#include <QUrl>

using namespace pendula;

class SceneLinkTest : public QObject
{
    Q_OBJECT

    static inline const QString site = "https://school.example/physics/";

    static QString refusalOf(const QString &link)
    {
        try {
            std::ignore = parseLink(link);
        } catch (const InputError &error) {
            return error.message();
        }
        return {};
    }

private slots:
    void aSceneIsItsShortForm()
    {
        const QString link = site + "#pendula:3;links=3;end";
        QCOMPARE(formatLink(site, {sceneOf("links=3")}), link);
        QCOMPARE(parseLink(link).scene, sceneOf("links=3"));
    }

    void everyPresetAndLessonComesBack()
    {
        for (const Preset &entry : presets()) {
            const Scene &scene = entry.file.scene;
            const Scene shared = parseLink(formatLink(site, entry.file)).scene;

            QVERIFY2(shared == scene, qPrintable(entry.name));
        }
        for (const Preset &entry : lessons()) {
            QCOMPARE(formatLink(site, entry.file), site + "#lesson:" + entry.name);
            QCOMPARE(parseLink("#LESSON:" + entry.name.toUpper()).scene, entry.file.scene);
        }
    }

    void classworkGoesWithoutItsTrialsAndReplies()
    {
        const SceneFile file = openScene(dataPath("version1-classwork.pendula"));
        QVERIFY(!file.scene.notebook.trials.isEmpty());
        const QString link = formatLink(site, file);
        QCOMPARE(QUrl(link).toString(QUrl::FullyEncoded), link);

        const Scene opened = parseLink(link).scene;
        QVERIFY(opened.notebook.trials.isEmpty());
        QVERIFY(opened.classwork.progress.replies.isEmpty());
        QVERIFY(opened.classwork.assignment.group.isEmpty());
        QCOMPARE(opened.classwork.lesson, file.scene.classwork.lesson);
        QCOMPARE(opened.classwork.assignment.hidden, file.scene.classwork.assignment.hidden);
        QCOMPARE(opened.classwork.progress.step, 0);
        QCOMPARE(opened.physics.a.chain.length[0], 3); // As the first step sets it.
    }

    void aLinkSurvivesMailAndChat()
    {
        const SceneFile classwork = openScene(dataPath("version1-classwork.pendula"));
        for (const SceneFile &file : {preset("butterfly").file, classwork}) {
            const QString link = formatLink(site, file);
            const QString scene = link.section(u'#', 1);
            const QString wrapped = scene.left(20) + "\r\n> " + scene.mid(20);
            for (const QString &sent : {QString(QUrl::toPercentEncoding(scene)), wrapped})
                QCOMPARE(parseSharedText("Try " + site + u'#' + sent + ". Thanks").scene,
                         parseLink(link).scene);
        }
    }

    void aBrokenLinkSaysWhy()
    {
        const QString packed = formatLink(site, openScene(dataPath("version1-classwork.pendula")));
        VERIFY_CONTAINS(refusalOf("#pendula:1;links=3"), "cut short");
        VERIFY_CONTAINS(refusalOf("#pendula:1;link=3;end"), "links");
        VERIFY_CONTAINS(refusalOf("#pendula:99;end"), "version");
        VERIFY_CONTAINS(refusalOf("#lesson:swings"), "large-swings");
        VERIFY_CONTAINS(refusalOf(packed.chopped(30)), "cut short");
        VERIFY_CONTAINS(refusalOf(QString(packed).remove(100, 3)), "changed or lost");
        VERIFY_CONTAINS(refusalOf(QString(maxLinkLength + 1, u'a')), "longer than");
    }

    void anAddressIsMadeWhole()
    {
        for (const char *typed : {"school.example/physics", " HTTPS://School.Example/physics/ ",
                                  "https://me:secret@school.example/physics/#lesson:period"})
            QCOMPARE(readSiteAddress(typed), site);
        QCOMPARE(readSiteAddress(site + "index.html"), site + "index.html");
        for (const char *typed : {"file:///physics", "two words", "https://"})
            QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = readSiteAddress(typed));
    }
};

PENDULA_TEST(SceneLinkTest)
#include "SceneLinkTest.moc"
