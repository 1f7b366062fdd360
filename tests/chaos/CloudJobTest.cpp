#include "app/features/chaos/CloudJob.h"
#include "tests/support/Idle.h"
#include "tests/support/Scenes.h"
#include "tests/support/Setups.h"

#include <QSignalSpy>

using namespace pendula;

class CloudJobTest : public QObject
{
    Q_OBJECT

    const Viewport m_viewport{{50.5, 50.5}, 10};
    const QSize m_size{101, 101};

    static QList<QPoint> dotsOf(const QImage &image)
    {
        QList<QPoint> dots;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (qAlpha(image.pixel(x, y)) > 0)
                    dots << QPoint(x, y);
            }
        }
        return dots;
    }

private slots:
    void theThreadCountChangesNoBit()
    {
        const auto tipsWith = [](int threads) {
            QThreadPool pool;
            pool.setMaxThreadCount(threads);
            Cloud cloud({.count = 2500});
            return advanceCloud(cloud, 20, neverStop, &pool) ? cloud.tips() : std::vector<Tip>();
        };
        const std::vector<Tip> alone = tipsWith(1);
        QCOMPARE(alone.size(), 2500);
        QVERIFY(tipsWith(2) == alone && tipsWith(7) == alone);
    }

    void dotsLieAtTheTipsInTheColoursOfTheirOffsets()
    {
        // Straight out to the left, and to the right.
        const Cloud cloud({{.chain = {.links = 1}, .angle = {0}}, 2, 2 * pi});
        const QImage image = cloudPicture(cloud, m_viewport, m_size);
        QCOMPARE(dotsOf(image), (QList<QPoint>{{30, 50}, {70, 50}}));
        QVERIFY(image.pixelColor(30, 50).blue() > image.pixelColor(30, 50).red());
        QVERIFY(image.pixelColor(70, 50).blue() < image.pixelColor(70, 50).red());
        QVERIFY(dotsOf(cloudPicture(cloud, {{50, 50}, 1e6}, m_size)).isEmpty());
    }

    void aDistantTimeIsApproachedAndAnEarlierOneReplayed()
    {
        // Without gravity it turns evenly, a quarter of the way round each second.
        CloudJob job;
        job.start({{.chain = {.links = 1, .gravity = 0}, .angle = {0}, .rate = {pi / 2}}, 100});
        QSignalSpy frames(&job, &CloudJob::frameChanged);
        job.show(6, m_viewport, m_size);
        QVERIFY(frames.wait() && job.frame().isBehind && job.frame().time < 6);
        QTRY_VERIFY(!job.isBusy());
        QVERIFY(job.frame().time == 6 && !job.frame().isBehind);
        QCOMPARE(dotsOf(job.frame().image), (QList<QPoint>{{50, 30}}));

        job.show(1, m_viewport, m_size);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(dotsOf(job.frame().image), (QList<QPoint>{{70, 50}}));
    }

    void callsNeverQueueUp()
    {
        CloudJob job;
        job.start({.count = 100});
        const QSignalSpy frames(&job, &CloudJob::frameChanged);
        for (int call = 1; call <= 100; ++call)
            job.show(call / 1e4, m_viewport, m_size);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(frames.size(), 2);
        QCOMPARE(job.frame().time, 0.01);
    }

    void cancellingStopsTheThreadsInTheMiddleOfAFrame()
    {
        // So stiff that one frame takes seconds.
        CloudJob job;
        job.start({hopelesslyStiff(), CloudRequest::maxCount});
        QSignalSpy frames(&job, &CloudJob::frameChanged);
        job.show(1, m_viewport, m_size);
        QTRY_VERIFY(workPool().activeThreadCount() > 0);
        job.cancel();
        QVERIFY(!job.isBusy() && fallsIdle());
        QCoreApplication::processEvents();
        QVERIFY(frames.isEmpty() && job.frame().image.isNull());

        job.start({hopelesslyStiff(), 30});
        job.show(0.01, m_viewport, m_size);
        QVERIFY(frames.wait());
        QCOMPARE(job.frame().failures, 30);
        QVERIFY(dotsOf(job.frame().image).isEmpty());
    }

    void impossibleCloudsAreRefusedAtOnce()
    {
        CloudJob job;
        VERIFY_CONTAINS(errorOf([&] { job.start({.count = 1'000'001}); }).remove(u','), "1000000");
        VERIFY_CONTAINS(errorOf([&] { job.start({.count = 0}); }), "pendulums");
        VERIFY_CONTAINS(errorOf([&] { job.start({.width = 0}); }), "wide");
        VERIFY_CONTAINS(errorOf([&] { job.start({.width = NAN}); }), "wide");
    }
};

PENDULA_TEST(CloudJobTest)
#include "CloudJobTest.moc"
