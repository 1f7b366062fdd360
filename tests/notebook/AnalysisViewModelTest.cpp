#include "app/viewmodels/notebook/AnalysisViewModel.h"
#include "tests/support/Scenes.h"

using namespace pendula;

class AnalysisViewModelTest : public QObject
{
    Q_OBJECT

    /// Small swings under g = 3.71 m/s², with T² plotted against L and a line fitted.
    static Scene periodsOnMars()
    {
        Scene scene;
        scene.notebook.layout.y = "=period^2";
        scene.notebook.layout.columns << scene.notebook.layout.y;
        scene.notebook.layout.fit = FitKind::Line;
        for (const double length : {0.4, 0.8, 1.2, 1.6}) {
            Trial &trial = scene.notebook.trials.emplace_back();
            trial.type("length1", length);
            trial.type("period", 2 * std::acos(-1.0) * std::sqrt(length / 3.71));
        }
        return scene;
    }

private slots:
    void theResultFollowsTheTrialsAndUndo()
    {
        Document document;
        Preferences preferences;
        AnalysisViewModel analysis(document, preferences, nullptr);
        const auto result = [&] { return analysis.property("result").toString(); };
        document.edit(EditKind::Look, periodsOnMars());
        QCOMPARE(analysis.enterResult("g = 4pi^2/slope"), "");
        VERIFY_CONTAINS(result(), "3.71");

        Scene emptied = document.scene();
        emptied.notebook.trials.clear();
        document.edit(EditKind::Look, emptied);
        QVERIFY2(!result().contains("3.71"), qPrintable(result()));
        document.undo();
        VERIFY_CONTAINS(result(), "3.71");
    }

    void aResultThatIsNoFormulaIsRefused()
    {
        Document document;
        Preferences preferences;
        AnalysisViewModel analysis(document, preferences, nullptr);
        document.edit(EditKind::Look, periodsOnMars());
        VERIFY_CONTAINS(analysis.enterResult("g = 4pi^2/"), "Result:");
        QCOMPARE(analysis.resultLine(), "");
    }
};

PENDULA_TEST(AnalysisViewModelTest)
#include "AnalysisViewModelTest.moc"
