#include "app/features/marking/ClassResults.h"
#include "app/features/notebook/NotebookTable.h"
#include "app/files/Files.h"
#include "app/platform/Host.h"
#include "app/tables/TableFile.h"
#include "tests/support/Program.h"
#include "tests/support/window/Inspector.h"

using namespace pendula;

/// The practical in the window, from the first reading to the class's result.
class BenchWorkTest : public Inspector
{
    Q_OBJECT

    void timeByHand(double swings)
    {
        click("stopwatchButton");
        goTo(playback().time()
             + swings * 2 * M_PI * std::sqrt(scene().physics.a.chain.length[0] / 9.8));
        click("keepTiming");
    }

    void inspectAtEachSize(const QString &stop)
    {
        for (const QSize size : sizes()) {
            resize(size);
            const QString name = QString("%1 %2x%3").arg(stop).arg(size.width()).arg(size.height());
            dialog() ? inspect(name) : inspectPanes(name);
        }
        resize({1366, 768});
    }

    QString reportText()
    {
        click("Save PDF report");
        const QString path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".pdf");
        pickFile(path);
        std::ignore = QTest::qWaitFor([&] { return QFileInfo::exists(path); }, 60'000);
        return QString::fromUtf8(runProgram("pdftotext", {path, "-"}).output).simplified();
    }

    QTemporaryDir m_folder;

private slots:
    void theStopwatchFillsTheSheet()
    {
        openCard("card:lab-sheet");
        timeByHand(5);
        VERIFY_CONTAINS(textsOnScreen(), "there and back");
        QVERIFY(scene().notebook.trials.isEmpty());
        for (const char *length : {"0.2", "0.4", "0.6", "0.8", "1"}) {
            enter("length1Field", length);
            for (const double swings : {9.95, 10.0, 10.05})
                timeByHand(swings);
        }
        QCOMPARE(scene().notebook.trials.size(), 5);
        VERIFY_NEAR(numberIn("graphAnswer", "g = "), 9.8, 0.03);
        VERIFY_CONTAINS(textsIn("sheetControls"), "Steepest line");
        emit workspace().messages.outdated();
        inspectAtEachSize("full sheet");
        const QString report = reportText();
        VERIFY_CONTAINS(report, "timed by hand");
        VERIFY_CONTAINS(report, "Shallowest line");
        verifyNoFaults();
    }

    void enterGoesAlongEachRowOfTheSheet()
    {
        openCard("card:lab-sheet");
        click("cell1", "trial1");
        for (const char *cell : {"25 cm", "10", "10", "10", "0.5625", "7.5", "7.5", "7.5", "1",
                                 "20", "20", "20", ""}) {
            type(cell);
            press(Qt::Key_Return);
        }
        VERIFY_CONTAINS(textsIn("sheetError"), "Row 2: Did you time half swings?");
        QVERIFY(!find("graphAnswer"));
        inspectAtEachSize("slip");
        click("number", "trial2");
        click("Delete this one");
        click("cell1", "trial3");
        for (const char *cell : {"0.5625", "15", ""}) {
            type(cell);
            press(Qt::Key_Return);
        }
        VERIFY_NEAR(numberIn("graphAnswer", "g = "), M_PI * M_PI, 0.01);

        click("heading7");
        enter("Name", "square");
        VERIFY_CONTAINS(textsIn("heading7"), "square (s²)");
        VERIFY_NEAR(numberIn("graphAnswer", "g = "), M_PI * M_PI, 0.01);
        click("Save workbook");
        pickFile(m_folder.filePath("sheet.xlsx"));
        QCOMPARE(readNumberTableAt(m_folder.filePath("sheet.xlsx")).columns[1].values,
                 (std::vector{0.25, 1.0, 0.5625}));
        verifyNoFaults();
    }

    void theUserChoosesAmongSheetsThatHoldNumbers()
    {
        openCard("card:lab-sheet");
        emit Host::instance().fileDropped(dataPath("two-groups.ods"));
        settle();
        inspectAtEachSize("sheets");
        click("Blue");
        click("Add as trials");
        VERIFY_NEAR(numberIn("graphAnswer", "g = "), M_PI * M_PI, 0.01);
        verifyNoFaults();
    }

    void eachSheetOfAWorkbookIsAGroup()
    {
        ClassResults results;
        results.add(dataPath("two-groups.xlsx"));
        QCOMPARE(results.groups().size(), 2);
        const auto blue = std::ranges::find(results.groups(), QString("Blue"), &GroupResult::name);
        QVERIFY(blue != results.groups().end());
        VERIFY_NEAR(blue->gravity.value_or(Estimate{}).value, M_PI * M_PI, 0.01);
    }

    void theGroupsFilesGiveAHistogram()
    {
        QStringList paths;
        const QList values{9.7, 9.75, 9.8, 9.8, 9.85, 9.9, 11.5};
        for (const double gravity : values) {
            Scene group{.notebook = {NotebookLayout::labSheet()}};
            for (const double length : {0.2 + 0.01 * double(paths.size()), 0.5, 0.7, 1.0})
                group.notebook.trials << Trial{
                    {{"length1", length}, {"time1", 20 * M_PI * std::sqrt(length / gravity)}}};
            paths << m_folder.filePath(QString("Bench %1.%2")
                                           .arg(paths.size() + 1)
                                           .arg(paths.size() % 2 ? "xlsx" : "pendula"));
            writeBytes(paths.last(), namesAWorkbook(paths.last())
                                         ? notebookTable(group.notebook, true).workbook()
                                         : formatScene({group}));
        }
        writeBytes(m_folder.filePath("copy.pendula"), readAll(paths.first()));
        writeBytes(m_folder.filePath("<b>slip.csv"), "L,T\n20,0.9\n40,1.27\n60,1.55\n");
        const Scene before = scene();
        emit Host::instance().filesDropped(paths + QStringList{m_folder.filePath("copy.pendula")});
        emit Host::instance().fileDropped(m_folder.filePath("<b>slip.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(find("classAnswer"), 60'000);
        settle();
        // The six have a standard deviation of 0.0707, and so a standard error of 0.029.
        QCOMPARE(textOf("classAnswer"), "g = 9.80 ± 0.03 m/s²");
        const QString list = textsIn("classGroups");
        QCOMPARE(list.count("an outlier"), 1);
        VERIFY_CONTAINS(
            list, "Bench 7: 11.5 ± 0.6 m/s², an outlier|copy: It has the same readings as Bench 1");
        VERIFY_CONTAINS(list, "<b>slip: Rows 1–3: Is the length in centimetres?");
        QCOMPARE(scene(), before);
        press(Qt::Key_V);
        const QString tables = window()->activeFocusItem()->property("text").toString();
        VERIFY_CONTAINS(tables, "T² against L");
        press(Qt::Key_Right);
        for (int line = 0; line < 50; ++line)
            press(Qt::Key_Down);
        VERIFY_CONTAINS(window()->activeFocusItem()->property("text").toString(),
                        "Groups: 1   Bench 7");
        press(Qt::Key_Escape);
        inspectAtEachSize("class");
        const QString report = reportText();
        VERIFY_CONTAINS(report, "mean of 6 groups");
        verifyNoFaults();
    }
};

PENDULA_TEST(BenchWorkTest)
#include "BenchWorkTest.moc"
