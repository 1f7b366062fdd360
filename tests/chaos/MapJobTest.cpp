#include "app/features/chaos/ChaosCsv.h"
#include "app/features/chaos/MapPicture.h"
#include "app/features/chaos/MapWorkers.h"
#include "tests/support/Idle.h"
#include "tests/support/Scenes.h"
#include "tests/support/Setups.h"

#include <QBuffer>
#include <QSignalSpy>

using namespace pendula;

class MapJobTest : public QObject
{
    Q_OBJECT

    static void ignore(double) {}

    static QByteArray tableOf(const MapRequest &request, int threads, CsvStyle style = {})
    {
        QBuffer table;
        table.open(QIODevice::WriteOnly);
        writeMapCsv(table, request, threads, ignore, style);
        return table.data();
    }

    const MapRequest m_endless{.measure = MapMeasure::Angle, .duration = 1e6};

private slots:
    void theThreadCountChangesNoBit()
    {
        for (const auto measure : {MapMeasure::Flip, MapMeasure::Lyapunov, MapMeasure::Angle}) {
            const MapRequest request{.measure = measure, .size = 75, .tolerance = 1e-5};
            const QByteArray table = tableOf(request, 1);
            const QImage image = drawMap(request, 1, ignore).image;
            QCOMPARE(table.count('\n'), 1 + 75 * 75);
            for (const int threads : {2, 7}) {
                QVERIFY(tableOf(request, threads) == table);
                QCOMPARE(drawMap(request, threads, ignore).image, image);
            }
        }
    }

    void everyPixelEndsWithItsOwnCell()
    {
        // A table has every cell computed, and a picture of a symmetric map only half.
        for (const auto &[size, from] :
             {std::pair{1, 1.0}, {33, 1}, {101, 1}, {1, -3}, {66, -3}, {101, -3}}) {
            const MapRequest request{.size = size, .theta1 = {from, 3}, .duration = 3};
            const MapPicture picture = drawMap(request, 0, ignore);
            const QByteArrayList rows = tableOf(request, 0).split('\n');
            QCOMPARE(picture.share, 1);
            QCOMPARE(picture.image.size(), QSize(size, size));
            for (int cell = 0; cell < size * size; ++cell) {
                const QByteArray value = rows[1 + cell].split(',').at(2);
                QCOMPARE(picture.image.pixelIndex(cell % size, size - 1 - cell / size),
                         picture.colors.indexOf(value.isEmpty() ? neverFlips : value.toDouble()));
            }
        }
    }

    void theFirstPictureIsCoarseButWhole()
    {
        std::vector<MapPicture> stages;
        const MapPicture last = drawMap({.size = 200, .duration = 1}, 0, ignore,
                                        [&](const MapPicture &stage) { stages.push_back(stage); });
        QVERIFY(stages.size() > 3 && stages.front().share < 0.05);
        QVERIFY(std::ranges::is_sorted(stages, {}, &MapPicture::share));
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            QCOMPARE(qAlpha(stages.front().image.pixel(pixel % 200, pixel / 200)), 255);
        QVERIFY(stages.front().image != last.image);
        QCOMPARE(stages.back().image, last.image);
    }

    void failedCellsAreCountedAndHaveAColourOfTheirOwn()
    {
        const MapPicture picture = drawMap({.setup = hopelesslyStiff(), .size = 4}, 0, ignore);
        // The four in the middle lack the energy to flip, which takes no step to tell.
        QCOMPARE(picture.failures, 12);
        const QRgb color = picture.image.pixel(0, 0);
        QCOMPARE(picture.image.colorTable().count(color), 1);
        QCOMPARE(picture.colors.legend(false, true).swatches.size(), 2);
    }

    void aTableCanBeInDegreesWithDecimalCommas()
    {
        // Without gravity nothing moves.
        const MapRequest still{
            {.chain = {.gravity = 0}}, MapMeasure::Angle, 1, {0, pi / 4}, {0, pi}};
        QCOMPARE(tableOf(still, 1, {.degrees = true, .separator = ';', .decimalMark = ','}),
                 "theta1_deg;theta2_deg;value;status\n22,5;90;90;ok\n");
    }

    void impossibleMapsAreRefusedAtOnce()
    {
        const auto refusal = [&](const MapRequest &request) {
            return errorOf([&] { checkMap(request); });
        };
        VERIFY_CONTAINS(refusal({.size = 8193}), "8192");
        VERIFY_CONTAINS(refusal({.setup = unitChain({90})}), "single pendulum");
        VERIFY_CONTAINS(refusal({.theta2 = {1, 1}}), "must rise");
        VERIFY_CONTAINS(refusal({.theta1 = {NAN, 1}}), "must rise");
        VERIFY_CONTAINS(refusal({.duration = 0}), "duration");
        VERIFY_CONTAINS(refusal({.tolerance = 1e-14}), "tolerance");
    }

    void cancellingStopsTheThreadsAndKeepsThePicture()
    {
        int changes = 0;
        MapJob job([&] { ++changes; });
        job.resume({.size = 2048});
        QTRY_VERIFY_WITH_TIMEOUT(changes > 0, 20'000);
        QVERIFY(job.share() < 1);
        const QImage shown = job.result().image;
        changes = 0;
        job.suspend();
        QVERIFY(job.share() == 1 && fallsIdle());
        QCoreApplication::processEvents();
        QCOMPARE(changes, 0);
        QCOMPARE(job.result().image, shown);
    }

    void cancellingDoesNotWaitForACell()
    {
        MapJob job([] {});
        job.resume(m_endless);
        QTRY_VERIFY(workPool().activeThreadCount() > 0);
        job.suspend();
        QVERIFY(fallsIdle());
    }

    void aNewMapReplacesTheOneInHand()
    {
        const MapRequest wanted{.size = 40, .duration = 3};
        MapJob job([&] { QVERIFY(job.result().request == wanted); });
        job.resume(m_endless);
        job.resume({.size = 8});
        job.resume(wanted);
        QTRY_VERIFY_WITH_TIMEOUT(job.share() == 1, 20'000);
        QCOMPARE(job.result().image, drawMap(wanted, 1, ignore).image);
        job.resume(m_endless); // It must end with the job.
    }
};

PENDULA_TEST(MapJobTest)
#include "MapJobTest.moc"
