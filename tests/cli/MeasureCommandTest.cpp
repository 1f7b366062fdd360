#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonDocument>

class MeasureCommandTest : public QObject
{
    Q_OBJECT

    static Outcome measure(const QString &what, const QString &settings)
    {
        return cli(
            "measure " + what
            + QString(" length1=1 length2=1 gravity=9.81 " + settings).replace(" ", " --set "));
    }

    static QJsonValue field(const Outcome &outcome, const QString &key)
    {
        return QJsonDocument::fromJson(outcome.output)[key];
    }

private slots:
    void period()
    {
        const Outcome swing = measure("period", "links=1 theta1=90deg");
        VERIFY_NEAR(field(swing, "period_s").toDouble(), 2.36784, 5e-6);
        QCOMPARE(field(swing, "kind"), "swing");
        QCOMPARE(field(measure("period", "links=1 theta1=0 omega1=7"), "kind"), "rotation");

        const Outcome still = measure("period", "links=1 theta1=0");
        QCOMPARE(still.status, 0);
        QVERIFY(field(still, "period_s").isNull() && field(still, "kind").isNull());
        QVERIFY(!still.errors.isEmpty());
    }

    void modes()
    {
        const QJsonValue modes = field(measure("modes", "links=2"), "modes");
        VERIFY_NEAR(modes[0]["period_s"].toDouble(), 2.62105, 5e-6);
        VERIFY_NEAR(modes[1]["omega_rad_s"].toDouble(), std::sqrt((2 + std::sqrt(2)) * 9.81),
                    1e-12);
        QCOMPARE(modes[1]["shape"][0], 1);
        VERIFY_NEAR(modes[1]["shape"][1].toDouble(), -std::sqrt(2), 1e-12);
    }

    void split()
    {
        const Outcome wild =
            measure("split --duration 20", "theta1=120deg theta2=120deg perturbation=1e-6");
        VERIFY_NEAR(field(wild, "split_s").toDouble(), 10.53, 0.02);
        QVERIFY(field(measure("split --duration 60", "theta1=10deg theta2=10deg perturbation=1e-3"),
                      "split_s")
                    .isNull());
        QCOMPARE(measure("split", "links=2").status, 2);
    }
};

PENDULA_TEST(MeasureCommandTest)
#include "MeasureCommandTest.moc"
