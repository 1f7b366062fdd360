#include "app/drawing/Ink.h"
#include "app/drawing/Viewport.h"
#include "app/features/plots/Graph.h"
#include "tests/support/Scenes.h"

#include <QPainter>

using namespace pendula;

class FigureTest : public QObject
{
    Q_OBJECT

    static constexpr QRectF canvas{0, 0, 300, 300};

    static Curve trailOf(const Scene &scene)
    {
        Curve curve = trailCurve(scene, paletteOf(ThemeName::Dark), 3);
        curve.toCanvas = Viewport{canvas.center(), 70}.toCanvas();
        curve.bounds = canvas;
        return curve;
    }

    static QImage imageOf(const Ink &ink)
    {
        QImage image(canvas.size().toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        for (const Ink::Tile &tile : ink.tiles())
            painter.drawImage(tile.origin, tile.image);
        return image;
    }

    /// A tip that circles at 1 m and 0.5 rad/s from the bottom, inked frame by frame.
    static QImage circleAfter(double seconds, const QString &look)
    {
        const Scene scene = unitScene("links=1 gravity=0 theta1=0 omega1=0.5 " + look);
        Recording recording{Simulation(scene.physics.setups())};
        Ink ink;
        for (int frame = 1; frame <= seconds * 60; ++frame) {
            recording.append(record(recording.present, frame / 60.0));
            ink.update(trailOf(scene), 1, recording);
        }
        return imageOf(ink);
    }

    static QColor circleAt(const QImage &image, double time)
    {
        return image.pixelColor(int(150 + 70 * std::sin(time / 2)),
                                int(150 + 70 * std::cos(time / 2)));
    }

    static double contrast(const QColor &first, const QColor &second)
    {
        const auto luminance = [](const QColor &color) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
                   + 0.0722 * linear(color.blueF());
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

private slots:
    void aSolidTrailLastsForItsPersistence()
    {
        const QImage image = circleAfter(10, "trail=solid persistence=4");
        QCOMPARE(circleAt(image, 9.9), QColor(0x2fd3f0));
        QCOMPARE(circleAt(image, 6.2), QColor(0x2fd3f0));
        QCOMPARE(circleAt(image, 5.8).alpha(), 0);
    }

    void aFadingTrailFadesWithTheCubeOfItsYouthAndLeavesNoGhost()
    {
        const QImage image = circleAfter(12, "trail=fading persistence=8");
        QCOMPARE(circleAt(image, 11.9).alpha(), 255);
        for (const double age : {2.5, 4.0, 6.0}) {
            double ink = 0; // Across the line, in px of full strength.
            const QPointF outwards(std::sin((12 - age) / 2), std::cos((12 - age) / 2));
            for (int tenth = -40; tenth <= 40; ++tenth) {
                const QPointF point = canvas.center() + outwards * (70 + tenth / 10.0);
                ink += image.pixelColor(int(point.x()), int(point.y())).alphaF() / 10;
            }
            const double width = trailOf(sceneOf("trail=fading")).pens[pendulumA].width;
            VERIFY_NEAR(ink / width, 0.13 + 0.87 * std::pow(1 - age / 8, 3), 0.04);
        }
        for (int tenths = 5; tenths < 38; ++tenths)
            QCOMPARE(circleAt(image, tenths / 10.0).alpha(), 0);
    }

    void theYoungEndOfATrailIsWiderAndGlows()
    {
        const QImage image = circleAfter(6, "trail=fading persistence=8");
        const auto beside = [&](double age, double offset) {
            const double angle = (6 - age) / 2;
            return image
                .pixelColor(int(150 + (70 + offset) * std::sin(angle)),
                            int(150 + (70 + offset) * std::cos(angle)))
                .alpha();
        };
        QVERIFY(beside(0.1, 1) > 230 && beside(3, 2.5) == 0);
        QVERIFY(beside(0.1, 6) > 0 && beside(0.1, 6) < 60 && beside(0.1, 15) == 0);
    }

    void inAnExposureEachPassAddsLightUntilItIsTakenOut()
    {
        // A turn takes 4π s, so 70 s hold five or six passes, however long the run.
        const auto light = [](double seconds, const QString &persistence) {
            const QImage image = circleAfter(seconds, "trail=solid persistence=" + persistence);
            double sum = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    sum += image.pixelColor(x, y).alphaF();
            }
            return sum;
        };
        QVERIFY(light(28, "all") > 1.1 * light(14, "all"));
        VERIFY_NEAR(light(100 + 8 * pi, "70") / light(100, "70"), 1, 0.005);
    }

    void anExposureInkedFrameByFrameIsTheOneThatIsDrawnAtOnce()
    {
        const Scene scene = unitScene("persistence=70");
        Recording recording{Simulation(scene.physics.setups())};
        Curve curve = trailOf(scene);
        curve.head = {};
        Ink live;
        for (int frame = 1; frame <= 700; ++frame) {
            recording.append(record(recording.present, frame / 7.0));
            live.update(curve, 1, recording);
        }
        Ink atOnce;
        atOnce.update(curve, 1, recording);
        QCOMPARE(imageOf(live), imageOf(atOnce));
    }

    void whereColourIsSpeedBIsDashed()
    {
        const Scene scene = unitScene("links=1 theta1=80deg b.mass1=2");
        std::array<double, maxPendulums> lengths{};
        trace(trailOf(scene), recordingOf(scene, 1), 0, 1,
              [&](const Stroke &stroke) { lengths[stroke.pendulum] += stroke.line.length(); });
        VERIFY_NEAR(lengths[pendulumB] / lengths[pendulumA], 0.5, 0.06);
    }

    void aSpeedTrailIsBlueWhenSlowAndRedWhenFast()
    {
        // From 180° less a little, a 1 m pendulum reaches almost 6.26 m/s.
        const Scene scene = unitScene("links=1 theta1=175deg");
        const Curve curve = trailOf(scene);
        QVERIFY(curve.topSpeed >= 6.26 && curve.topSpeed <= 8);
        QList<Stroke> strokes;
        trace(curve, recordingOf(scene, 2), 0, 2, [&](const Stroke &stroke) { strokes << stroke; });
        const QColor top = strokes.first().color;
        const QColor bottom = std::ranges::max(strokes, {}, [](const Stroke &stroke) {
                                  return stroke.line.y2();
                              }).color;
        QVERIFY(top.blue() > 2 * top.red() && bottom.red() > 1.5 * bottom.blue());
    }

    void redrawingInInstalmentsGivesTheSamePicture()
    {
        const Scene scene = unitScene("trail=solid persistence=all");
        const Recording recording = recordingOf(scene, 30);
        Ink whole;
        QVERIFY(whole.update(trailOf(scene), 1, recording));
        Ink piecemeal;
        int calls = 1;
        while (!piecemeal.update(trailOf(scene), 1, recording, QDeadlineTimer(0)))
            ++calls;
        QVERIFY(calls >= 6);
        QCOMPARE(imageOf(piecemeal), imageOf(whole));
    }

    void aThinLineStaysWholeWhereAThickOneHasGone()
    {
        const Scene scene = sceneOf("links=3 perturbation=pi/1000 trail=solid");
        Curve curve = trailOf(scene);
        curve.toCanvas = Viewport{canvas.center(), 28}.toCanvas();
        curve.pens[pendulumB].width = 1.25;
        Recording recording{Simulation(scene.physics.setups())};
        Ink live;
        for (int frame = 1; frame <= 25 * 20; ++frame) {
            recording.append(record(recording.present, frame / 20.0));
            live.update(curve, 1, recording);
        }
        const QImage image = imageOf(live);
        int gaps = 0;
        trace(curve, recording, 3.1, 25, [&](const Stroke &stroke) {
            const QPointF middle = stroke.line.center();
            gaps += qAlpha(image.pixel(int(middle.x()), int(middle.y()))) < 64 ? 1 : 0;
        });
        QCOMPARE(gaps, 0);
    }

    void aTrailBreaksWhereARodIsShortenedAndNotWhereGravityChanges()
    {
        const auto pieces = [](const QString &change) {
            const Scene scene = unitScene("links=1 theta1=60deg");
            Recording recording = recordingOf(scene, 0.333);
            recording.present.retune(sceneOf(change, scene).physics.setups());
            recording.history.branch(recording.present);
            recording.append(record(recording.present, 1));
            const QPolygonF line = polylineOf(trailOf(scene), recording, pendulumA, 0, 1);
            return 1 + std::ranges::count_if(line, [](QPointF point) { return qIsNaN(point.x()); });
        };
        QCOMPARE(pieces("length1=0.5"), 2);
        QCOMPARE(pieces("gravity=moon"), 1);
    }

    void thePhasePathBreaksAtHalfATurn()
    {
        const Scene scene = unitScene("links=1 theta1=0 omega1=7");
        const Recording recording = recordingOf(scene, 5);
        Graph graph(scene, 0, recording.present);
        graph.include(recording, 0, 5);
        const Curve curve = graph.chart(scene, recording, true)
                                .placed(plainCurve(scene, paletteOf(ThemeName::Dark), 1), canvas);
        int exits = 0;
        int entries = 0;
        trace(curve, recording, 0, 5, [&](const Stroke &stroke) {
            QVERIFY(stroke.line.dx() >= 0 && stroke.line.dx() < 5);
            exits += qFuzzyCompare(stroke.line.x2(), canvas.right()) ? 1 : 0;
            entries += qFuzzyIsNull(stroke.line.x1()) ? 1 : 0;
        });
        // One turn takes 4 K(m) / ω₀ with m = 4 g / ω₀², which is 1.29 s.
        QCOMPARE(exits, 4);
        QCOMPARE(entries, 4);
    }

    void axesHaveTitlesAndRoundTicks()
    {
        const auto labels = [](const char *key, double extent, bool degrees) {
            const Quantity &row = quantity(key);
            const Axis axis =
                Axis::fitting(row.symbol, row.shown(degrees), {0, extent},
                              row.wraps() ? Axis::Shape::Direction : Axis::Shape::Symmetric);
            QString text = axis.title() + u':';
            for (const Axis::Tick &tick : axis.ticks)
                text += u' ' + tick.label;
            return text;
        };
        QCOMPARE(labels("theta2", 3, true), "θ₂ (°): −180 −90 0 90 180");
        QCOMPARE(labels("theta2", 3, false), "θ₂ (rad): −π −π/2 0 π/2 π");
        QCOMPARE(labels("theta1", fromDegrees(10), true), "θ₁ (°): −10 −5 0 5 10");
        QCOMPARE(labels("omega1", 0.27, true), "ω₁ (rad/s): −0.3 −0.2 −0.1 0 0.1 0.2 0.3");
        QCOMPARE(labels("omega1", 0, true), "ω₁ (rad/s): −1.0 −0.5 0 0.5 1.0");
    }

    void everyThemeHasEnoughContrast()
    {
        for (const ThemeName theme : {ThemeName::Dark, ThemeName::Light, ThemeName::Contrast}) {
            const Palette &palette = paletteOf(theme);
            for (const QColor &ground : {palette.background, palette.panel, palette.field}) {
                for (const QColor &text : {palette.text, palette.dimText, palette.a, palette.b})
                    QVERIFY(contrast(text, ground) >= 4.5);
                QVERIFY(contrast(palette.edge, ground) >= 3);
                for (const QRgb text : palette.measures)
                    QVERIFY(contrast(text, ground) >= 4.5);
                for (int percent = 0; percent <= 100; ++percent)
                    QVERIFY(contrast(rampColor(palette.speedRamp, percent / 100.0), ground) >= 3);
            }
        }
    }
};

PENDULA_TEST(FigureTest)
#include "FigureTest.moc"
