#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace pendula;

/// The document alone keeps what an assignment locks, whoever asks for the change.
class LockTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Document> m_document;

    const Scene &scene() { return m_document->scene(); }
    /// The scene as a careless caller would change it, with no regard for the locks.
    Scene changed(const QString &assignments)
    {
        Scene wanted = scene();
        const Assignment assignment = std::exchange(wanted.classwork.assignment, {});
        wanted = sceneOf(assignments, wanted);
        wanted.classwork.assignment = assignment;
        return wanted;
    }
    bool edit(const QString &assignments)
    {
        return m_document->edit(EditKind::Live, changed(assignments));
    }

private slots:
    void init()
    {
        Scene set = sceneOf("links=1 length1=1 gravity=5 b.mass1=3 map_width=2");
        set.classwork.assignment.locked = {"length1", "mass1", "map_width"};
        set.classwork.assignment.hidden = {{"gravity", 1, 20}};
        m_document = std::make_unique<Document>();
        m_document->replace({.scene = set, .saved = set});
        m_document->forgetUndoSteps();
    }

    void anEditOfLockedValuesAloneIsRefused_data()
    {
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<QString>("key");
        QTest::newRow("locked") << "length1=2"
                                << "length1";
        QTest::newRow("hidden") << "gravity=moon"
                                << "gravity";
        QTest::newRow("a new value of B") << "b.length1=2"
                                          << "length1";
        QTest::newRow("another value of B") << "b.mass1=4"
                                            << "mass1";
    }

    void anEditOfLockedValuesAloneIsRefused()
    {
        QFETCH(QString, assignments);
        QFETCH(QString, key);
        const Scene before = scene();
        QStringList refused;
        connect(m_document.get(), &Document::refused,
                [&](const Parameter &locked) { refused << locked.key; });
        const QSignalSpy restarts(m_document.get(), &Document::restarted);

        QVERIFY(!edit(assignments));
        QCOMPARE(refused, QStringList(key));
        QVERIFY(scene() == before);
        QVERIFY(!m_document->canUndo());
        QCOMPARE(restarts.size(), 0);
    }

    void theRestOfAnEditIsMade()
    {
        QVERIFY(edit("length1=2 theta1=0.25rad"));
        QCOMPARE(scene().physics.a.chain.length[0], 1);
        QCOMPARE(scene().physics.a.angle[0], 0.25);
    }

    void aZoomIsLockedToo()
    {
        m_document->adjust(changed("map_width=1"), this);
        QCOMPARE(scene().presentation.chaos.mapWindow.width, 2);
        QVERIFY(!m_document->canUndo());
    }

    void aTeacherWhoUnlocksAValueMayChangeIt()
    {
        Scene unlocked = scene();
        unlocked.classwork.assignment.locked.removeAll("length1");
        m_document->edit(EditKind::Look, unlocked);
        QVERIFY(edit("length1=2"));
        QCOMPARE(scene().physics.a.chain.length[0], 2);
    }
};

PENDULA_TEST(LockTest)
#include "LockTest.moc"
