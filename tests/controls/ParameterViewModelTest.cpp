#include "app/viewmodels/controls/ParameterViewModel.h"
#include "tests/support/Scenes.h"

#include <QSignalSpy>

using namespace pendula;

class ParameterViewModelTest : public QObject
{
    Q_OBJECT

    struct Control {
        Document document;
        Preferences preferences;
        ParameterViewModel model;

        explicit Control(const QString &key, int pendulum = pendulumA)
            : model(document, preferences, findParameter(key), pendulum, nullptr)
        {
        }
        [[nodiscard]] const Physics &physics() const { return document.scene().physics; }
    };

private slots:
    void aTypedValueIsTakenInItsOwnUnit()
    {
        Control length("length1");
        QVERIFY(length.model.enter("75 cm"));
        QCOMPARE(length.physics().a.chain.length[0], 0.75);
        QCOMPARE(length.model.text(), "0.75 m");
    }

    void aRefusedValueChangesNothingAndSaysWhy()
    {
        Control length("length1");
        const Scene before = length.document.scene();
        QVERIFY(!length.model.enter("3 kg"));
        QVERIFY(length.document.scene() == before);
        VERIFY_CONTAINS(length.model.property("error").toString(), length.model.label());

        QVERIFY(length.model.enter("3"));
        QCOMPARE(length.model.property("error").toString(), "");
    }

    void aBareAngleIsInTheUsersUnit()
    {
        Control angle("theta1");
        QVERIFY(angle.model.enter("90"));
        VERIFY_NEAR(angle.physics().a.angle[0], std::acos(0.0), 1e-15);
        angle.preferences.setDegrees(false);
        QVERIFY(angle.model.enter("0.5"));
        QCOMPARE(angle.physics().a.angle[0], 0.5);
    }

    void oneDragIsOneUndoStep()
    {
        Control length("length1");
        const Scene before = length.document.scene();
        length.model.setGestureActive(true);
        for (const double position : {0.2, 0.6, 1.0})
            length.model.moveTo(position);
        length.model.setGestureActive(false);
        QCOMPARE(length.physics().a.chain.length[0], 3); // The slider ends at 3 m.

        length.document.undo();
        QVERIFY(length.document.scene() == before);
        QVERIFY(!length.document.canUndo());
    }

    void aControlOfBLeavesAAlone()
    {
        Control mass("mass1", pendulumB);
        const double ofA = mass.physics().a.chain.mass[0];
        QVERIFY(mass.model.enter("250 g"));
        QCOMPARE(mass.physics().overrides.at("mass1"), 0.25);
        QCOMPARE(mass.physics().a.chain.mass[0], ofA);
    }

    void onlyItsOwnValueMakesItSignal()
    {
        Control length("length1");
        const QSignalSpy changes(&length.model, &ParameterViewModel::changed);
        length.document.edit(EditKind::Live, sceneOf("gravity=moon", length.document.scene()));
        QCOMPARE(changes.size(), 0);
        length.document.edit(EditKind::Live, sceneOf("length1=1.25", length.document.scene()));
        QCOMPARE(changes.size(), 1);
    }
};

PENDULA_TEST(ParameterViewModelTest)
#include "ParameterViewModelTest.moc"
