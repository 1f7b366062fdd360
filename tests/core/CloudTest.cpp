#include "core/chaos/Cloud.h"
#include "tests/support/Setups.h"
#include "tests/support/Test.h"

using namespace pendula;

class CloudTest : public QObject
{
    Q_OBJECT

    static void moveTo(Cloud &cloud, double time)
    {
        for (int block = 0; block < cloud.blocks(); ++block)
            QVERIFY(cloud.advanceBlock(block, time));
    }

    /// In m, from the first tip.
    static double spreadOf(const Cloud &cloud)
    {
        double spread = 0;
        for (const auto [x, y] : cloud.tips())
            spread =
                std::max<double>(spread, std::hypot(x - cloud.tips()[0].x, y - cloud.tips()[0].y));
        return spread;
    }

private slots:
    void membersMoveAsSingleSimulationsDo()
    {
        for (int links = 1; links <= maxLinks; ++links) {
            const CloudRequest request{{.chain = {.links = links, .damping = 0.2},
                                        .method = fineRun({}).method(),
                                        .rate = {0.5, -1}},
                                       601,
                                       0.0601};
            Cloud cloud(request);
            QVERIFY(cloud.blocks() > 1 && cloud.tips().size() == 601);
            for (int frame = 1; frame <= 90; ++frame)
                moveTo(cloud, frame / 60.0);
            QCOMPARE(cloud.time(), 1.5);

            for (const int member : {0, 17, 300, 600}) {
                Setup setup = request.setup;
                setup.angle[0] += (member - 300) * 1e-4;
                Simulation single({setup});
                QVERIFY(!single.advanceTo(1.5));
                double x = 0;
                double y = 0;
                for (int j = 0; j < links; ++j) {
                    x += setup.chain.length[j] * std::sin(single.run(pendulumA).state().angle[j]);
                    y -= setup.chain.length[j] * std::cos(single.run(pendulumA).state().angle[j]);
                }
                VERIFY_NEAR(cloud.tips()[member].x, x, 1e-4);
                VERIFY_NEAR(cloud.tips()[member].y, y, 1e-4);
            }
        }
    }

    void movesAsOneAndThenBursts()
    {
        Cloud cloud({.count = 100, .width = 1e-6});
        moveTo(cloud, 3);
        QVERIFY(spreadOf(cloud) < 0.01);
        moveTo(cloud, 30);
        QVERIFY(spreadOf(cloud) > 3);
    }

    void pausesChangeNothing()
    {
        Cloud straight({.count = 40});
        Cloud paused = straight;
        moveTo(straight, 60);
        int pauses = 0;
        for (; !paused.advanceBlock(0, 60, [] { return true; }); ++pauses)
            QCOMPARE(paused.time(), 0);
        QVERIFY(pauses > 2);
        QVERIFY(paused.tips() == straight.tips());
    }

    void stiffMembersAreCountedAndLeftOut()
    {
        Cloud cloud({hopelesslyStiff(), 20});
        moveTo(cloud, 1000);
        QCOMPARE(cloud.failures(), 20);
        QCOMPARE(std::ranges::count(cloud.tips(), Tip::lost()), 20);
    }
};

PENDULA_TEST(CloudTest)
#include "CloudTest.moc"
