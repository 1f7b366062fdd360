#include "app/scene/parameters/Parameter.h"
#include "app/files/Presets.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class ParameterTest : public QObject
{
    Q_OBJECT

private slots:
    void aRefusalNamesTheKeyAndCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("length1=0") << R"("length1": "0" is outside the range 0.01 to 100 m)";
        QTest::newRow("links=2.5") << "whole number";
        QTest::newRow("links=6") << "1 to 5";
        QTest::newRow("step=0") << "0.05 s, or auto";
        QTest::newRow("perturbation=4") << "−π to π rad";
        QTest::newRow("perturbation=pi/") << R"("perturbation": "pi/" is unfinished)";
        QTest::newRow("integrator=rk5") << "glrk4, rk4, dop853, euler";
        QTest::newRow("lenght1=1") << "nearest is \"length1\"";
        QTest::newRow("b.gravty=1") << "nearest is \"b.gravity\"";
        QTest::newRow("b.links=3") << "\"b.links\": A and B always share";
        QTest::newRow("b.mass1=-1") << "\"b.mass1\"";
        QTest::newRow("gravity") << "KEY=VALUE";
    }

    void aRefusalNamesTheKeyAndCauseAndChangesNothing()
    {
        QFETCH(QString, message);
        Scene scene;
        VERIFY_CONTAINS(errorOf([&] { assign(scene, QTest::currentDataTag()); }), message);
        QVERIFY(scene == Scene());
    }

    void keysAndChoicesIgnoreLetterCase()
    {
        QVERIFY(sceneOf("Integrator=RK4 B.Mass1=2 GUARD=False Gravity=Moon links=Triple")
                == sceneOf("integrator=rk4 b.mass1=2 guard=off gravity=1.62 links=3"));
    }

    void bIsAWithItsOverridesAndThenThePerturbation()
    {
        QCOMPARE(Scene().physics.setups().size(), 1U);
        const std::vector<Setup> setups =
            sceneOf("perturbation=0.25 b.theta1=1 b.integrator=rk4 mass2=3").physics.setups();
        QCOMPARE(setups.size(), 2U);
        QCOMPARE(setups[pendulumB].angle[0], 1.25);
        QCOMPARE(setups[pendulumB].chain.mass[1], 3);
        QCOMPARE(setups[pendulumB].method.stepSize(), 1.0 / 240);
        QCOMPARE(setups[pendulumA].method.stepSize(), 0.005);
    }

    void everySliderValueIsValidAndShowsInFull()
    {
        for (const Parameter &row : parameters()) {
            if (row.kind != Parameter::Kind::Number)
                continue;
            for (int notch = 0; notch <= 200; ++notch) {
                const double onSlider = row.slider.valueAt(notch / 200.0);
                const double value = shownUnit(row.unit, row.followsAngleUnit).toSi(onSlider);
                QVERIFY(row.read(row.shownText(value, true), {.degrees = true}) == value);
                QCOMPARE(row.slider.valueAt(row.slider.positionOf(onSlider)), onSlider);
            }
        }
    }

    void keysWalkEverySliderFromEndToEnd()
    {
        for (const Parameter &row : parameters()) {
            if (row.kind != Parameter::Kind::Number)
                continue;
            for (const int direction : {1, -1}) {
                double value = row.slider.valueAt(direction > 0 ? 0 : 1);
                const double end = row.slider.valueAt(direction > 0 ? 1 : 0);
                for (int press = 0; press < 400 && value != end; ++press)
                    value = row.slider.neighbour(value, direction);
                QCOMPARE(value, end);
            }
        }
    }

    void thePresetsAreThosePromised()
    {
        for (const char *name : {"single", "double", "triple", "damped", "butterfly", "triple-twin",
                                 "simple", "resonance", "parametric", "kapitza", "route-to-chaos",
                                 "bars", "flip-map", "poincare-section", "attractor", "cloud"})
            QCOMPARE(preset(name).name, name);
        QCOMPARE(preset("single").file.scene.physics.a.method.integrator().key, "rk4");
        QCOMPARE(preset("Butterfly").file.scene.physics.perturbation, 1e-6);
        Scene twin = preset("triple-twin").file.scene;
        twin.presentation.experiment = {};
        QVERIFY(twin
                == sceneOf("links=3 length1=1 length2=1 length3=0.8 theta1=90deg theta2=90deg "
                           "theta3=45deg perturbation=0.001 warp=2.4 trail=fading"));
    }
};

PENDULA_TEST(ParameterTest)
#include "ParameterTest.moc"
