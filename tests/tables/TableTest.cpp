#include "app/features/notebook/NotebookFit.h"
#include "app/features/notebook/NotebookTable.h"
#include "app/features/notebook/TableImport.h"
#include "app/files/SceneLink.h"
#include "app/text/JsonText.h"
#include "tests/support/Scenes.h"

#include <QStringEncoder>

using namespace pendula;

/// Tables as spreadsheets save them, on their way into the notebook.
class TableTest : public QObject
{
    Q_OBJECT

    static void add(Notebook &notebook, const QString &text)
    {
        const NumberTable table = readNumberTable(text);
        addTable(notebook, table, usesOf(table), true);
    }

    static Notebook imported(const QString &text, Notebook notebook = {})
    {
        add(notebook, text);
        return notebook;
    }

    static QString cellsOf(const Notebook &notebook)
    {
        QStringList parts;
        for (const NotebookColumn &column :
             notebookColumns(notebook.layout, plottedRows(notebook), true)) {
            QStringList cells;
            for (int row = 0; row < std::ssize(column.values); ++row)
                cells << column.cellAt(row);
            parts << column.heading() + ": " + cells.join(", ");
        }
        return parts.join(" | ");
    }

private slots:
    void everySpellingGivesTheSameTable_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << bytes;
        };
        const QString clean = "L (cm),T (s)\n25,1.004\n100.5,2.01\n150,\n";
        row("clean", clean.toUtf8());
        row("mark and CRLF", "\xef\xbb\xbf" + clean.toUtf8().replace("\n", "\r\n"));
        row("CR", clean.toUtf8().replace('\n', '\r'));
        row("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        row("semicolons", "sep=;\nL (cm);T (s)\n25;1,004\n100,5;2,01\n150;\n");
        row("tabs and commas", "L [cm]\tT [s]\n25\t1,004\n100,5\t2,01\n150\t\n");
        row("quoted commas", "\"L (cm)\",\"T (s)\"\n25,\"1,004\"\n\"100,5\",\"2,01\"\n150,\n");
        row("spaces", "L (cm)   T (s)\n 25  1.004\n100.5 2.01\n150");
        row("spaces and commas", "L/cm T/s\n25 1,004\n100,5 2,01\n150\n");
        row("titles and gaps",
            "Pendulum 2,,\nRun 1 \xb0,,\n\nL / cm,T / s,\n25,1.004,\n,,\n100.5,2.01,\n150,—,\n\n");
        row("a row of units", "L,T\n(centimetres),(Seconds)\n25,1.004\n1.005E2,2.01\n150,NaN\n");
        row("mixed units", "L;T\n25 cm;1.004 s\n1.005 m;2010 ms\n1500 mm;\n");
        row("every cell quoted", R"("L [cm]","T [s]")"
                                 "\n"
                                 R"("25","1.004")"
                                 "\n"
                                 R"("100.5","2.01")"
                                 "\n"
                                 R"("150","")");
        row("spaces over tabs", "L (cm) T (s)\n25\t1.004\n100.5\t2.01\n150\t\n");
        row("Markdown",
            "| **L (cm)** | T (s) |\n|---|:--:|\n| 25 | 1.004 |\n| 100.5 | 2.01 |\n| 150 | |\n");
        row("laid across", "Results\nL (cm),25,100.5,150\nT (s),1.004,2.01,\n");
        row("a stopwatch", "L (cm),T (s)\n25,00:01.004\n100.5,0:02.01\n150,\n");
        row("a mean below", "L (cm),T (s)\n25,1.004\n100.5,2.01\n150,\nMean,1.507\n");
        row("in words", "L in centimetres;T, seconds\n25;1.004\n100.5;2.01\n150;\n");
        row("units after spaces", "L T\n25 cm 1.004 s\n100.5 cm 2.01 s\n150 cm\n");
        row("units in cells", "L;T\n25 cm;1.004 s\n100.5 cm;2.01 s\n150 cm;\n");
    }

    void everySpellingGivesTheSameTable()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(cellsOf(imported(decodeText(bytes))),
                 "L (cm): 25.0, 100.5, 150.0 | T (s): 1.004, 2.010, —");
    }

    void aLoggerMayNameEachCell()
    {
        for (const QString line : {"t=%1 ms, angle=%2 deg\n", "t (ms):%1\tangle (°): %2\n"}) {
            QString text = "Ready\n";
            for (int row = 0; row < 12; ++row)
                text += line.arg(20 * row).arg(4.5 - row);
            QVERIFY(!looksLikeScene(text));
            const NumberTable table = readNumberTable(text);
            QCOMPARE(table.rowCount(), 12);
            QCOMPARE(table.columns.at(0).name + table.columns.at(0).unit, "tms");
            QCOMPARE(table.columns.at(1).name + table.columns.at(1).unit, "angle°");
            QCOMPARE(table.columns.at(1).values.back(), -6.5);
        }
    }

    void aLoneColumnMayHaveDecimalCommas()
    {
        QCOMPARE(cellsOf(imported("T\n1,33\n1,41\n")), "T: 1.33, 1.41");
        QCOMPARE(cellsOf(imported("T\n1,33 s\n1,41 s\n")), "T (s): 1.33, 1.41");
        QCOMPARE(cellsOf(imported("n,T\n1,33\n2,41\n")), "n: 1, 2 | T: 33, 41");
        VERIFY_CONTAINS(errorOf([] { imported("1,33\n1,41\n"); }), "may separate columns");
        VERIFY_CONTAINS(errorOf([] { imported("L\tT\n1\t1,330\n2\t1,410\n"); }),
                        "decimals or thousands");
    }

    void aBadCellIsNamedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("middle") << "Title\nL,T\n0.5,1.4\n\n1,2.o1\n2,2.8\n"
                                << R"(row 5, column B (T): "2.o1" is not)";
        QTest::newRow("first") << "L,T\n0.5,?\n1,2.01\n2,2.8\n"
                               << "row 2, column B (T)";
        QTest::newRow("corner") << "L,T\no.5,1.4\n1,2.01\n2,2.8\n"
                                << "row 2, column A (L)";
        QTest::newRow("the first two") << "L (m),T (s)\n0.25?,1.0\n0.3?,1.1\n0.5,1.4\n1,2.0\n"
                                       << R"(row 2, column A (L): "0.25?" is not)";
        QTest::newRow("most") << "L,T\n0.25?,1.0\n0.3?,1.1\n0.5,1.4\n"
                              << "row 2, column A (L)";
        QTest::newRow("across") << "L (m),0.5,1,2\nT (s),1.4,2.o1,2.8\n"
                                << R"(column C of the row "T")";
        QTest::newRow("not UTF-8") << decodeText("angle (\xb0),T\n5,1.4\n10,1.41\n") << "UTF-8";
        QTest::newRow("thousands") << "L\tn\n500\t1\n1.000\t2\n"
                                   << "decimals or thousands";
        QTest::newRow("last") << "L,T\n0.5,1.4\n1,2.01\nlong,1.7\n"
                              << "row 4, column A (L)";
        QTest::newRow("unit") << "L (m),T\n0.5,1.4\n1 kg,2.01\n2,2.8\n"
                              << "row 3, column A (L)";
        QTest::newRow("words") << "Dear class,\nbring string.\n"
                               << "no table of numbers";
        QTest::newRow("rows") << "T\n" + QString("1.5\n").repeated(maxTrials)
                              << "at most 2000 trials";
        QTest::newRow("columns") << QString("1.5,").repeated(maxColumns) << "at most 20 columns";
    }

    void aBadCellIsNamedAndChangesNothing()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Notebook before = imported("x,y\n1.5,2\n");
        Notebook notebook = before;
        VERIFY_CONTAINS(errorOf([&] { add(notebook, text); }), message);
        QVERIFY(notebook == before);
    }

    void columnsOfRepeatsBecomeTrials()
    {
        for (const char *headings : {"L,T,T,T", "L,T1,T2,T3", "L,1st T,2nd T,3rd T", "L,T,,"}) {
            const Notebook notebook = imported(headings + QString("\n1,2.0,2.1,2.2\n2,2.8,3.0,\n"));
            QCOMPARE(notebook.trials.size(), 5);
            QCOMPARE(cellsOf(notebook), "L: 1, 2 | T ± 0.1: 2.1, 2.9");
        }
        QCOMPARE(imported("t,x1,x2\n0,1.0,-3\n1,0.5,2\n").layout.columns.size(), 3);
        QCOMPARE(imported("T30,T100\n1.3,1.31\n1.32,1.3\n").layout.columns.size(), 2);
    }

    void anUncertaintyGoesWithTheColumnBeforeIt()
    {
        const Notebook notebook =
            imported("L (m),L uncertainty (mm),T (s),± T\n1,2,2.01,0.01\n2,2,2.84,0.03\n");
        VERIFY_CONTAINS(cellsOf(notebook), "L (m) ± 0.002: 1.000, 2.000");
        VERIFY_CONTAINS(cellsOf(notebook), "T (s): 2.01 ± 0.01, 2.84 ± 0.03");
        QCOMPARE(notebook.layout.ownColumn(notebook.layout.y)->name, "T");
    }

    void aTableIsUnderstood_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cells");
        const auto row = [](const QString &text, const QString &cells) {
            QTest::newRow(text.toUtf8().replace('\n', '/')) << text << cells;
        };
        row("L (mm);T (s)\n500;1,42\n1.000;2,01\n", "L (mm): 500, 1000 | T (s): 1.42, 2.01");
        row("L (mm)\tT (s)\n500\t1.42\n1,000\t2.01\n", "L (mm): 500, 1000 | T (s): 1.42, 2.01");
        for (const char *counts : {",1,2,3,", ",Trial 1,Trial 2,Trial 3,"}) {
            row(QString(
                    "Length (cm),Time for 10 swings (s),,,Mean (s)\n%1\n50,14.1,14.2,14.3,14.2\n"
                    "100,20.0,20.1,20.2,20.1\n")
                    .arg(counts),
                "Length (cm): 50, 100 | Time for 10 swings (s) ± 0.1: 14.2, 20.1 | Mean (s): 14.2, "
                "20.1");
        }
        row("L (m),T (s)\n0.5,1.3\n,1.5\n1,1.9\n,2.1\n", "L (m): 0.5, 1.0 | T (s) ± 0.1: 1.4, 2.0");
        row("L (m),T (s),,\n,10,30,60\n1,2.01,2.04,2.15\n",
            "L (m): 1 | T 10 (s): 2.01 | T 30 (s): 2.04 | T 60 (s): 2.15");
        row("L,t\ncm,s\n±0.1,±0.2\n50,14.2\n", "L (cm) ± 0.1: 50.0 | t (s) ± 0.2: 14.2");
        row("L (m),t (min:s)\n0.5,0:14\n9,1:00\n", "L (m): 0.5, 9.0 | t (s): 14, 60");
        row("L (m),Δt (s)\n0.5,14.2\n1,20.1\n", "L (m): 0.5, 1.0 | Δt (s): 14.2, 20.1");
        row("T (s),Δt (s)\n1.42,14.2\n2.01,20.1\n", "T (s): 1.42, 2.01 | Δt (s): 14.2, 20.1");
        row("g,% error\n9.6,2\n9.9,1\n", "g: 9.6, 9.9 | % error (%): 2, 1");
        row("T (s),% uncertainty\n2.00,1\n4.00,1\n",
            "T (s): 2.00 ± 0.02, 4.00 ± 0.04 | % uncertainty (%): 1, 1");
        row("L (m),T (s),ΔL (mm)\n1,2,3\n2,3,3\n",
            "L (m) ± 0.003: 1.000, 2.000 | T (s): 2, 3 | ΔL (mm): 3, 3");
        for (const char *heading : {"L (±0.1 cm)", "L (cm ± 0.1)", "L / cm ± 0.1", "L (cm) +/- 0,1",
                                    "L ± 1 mm / cm", "L [cm] (± 1 mm)"})
            row(QString("%1\tT\n50\t1.4\n100\t2.1\n").arg(heading),
                "L (cm) ± 0.1: 50.0, 100.0 | T: 1.4, 2.1");
        row("L (m),T (s)\n1.00 ± 0.02,2\n2.00 +/- 0.02,3\n",
            "L (m) ± 0.02: 1.00, 2.00 | T (s): 2, 3");
        row("L,T (s)\n1,2.0 ± 0.2\n2,2.8 ± 0.3\n",
            "L: 1, 2 | T (s): 2.0 ± 0.2, 2.8 ± 0.3 | ± T (s): 0.2, 0.3");
        row("Trial,T (s)\n1,2.00\n2,2.02\nMean,2.01\n", "T (s): 2.00, 2.02");
        row("t (s ± 0.2)\n17.95\n18.2\n", "t (s) ± 0.2: 17.95, 18.2");
    }

    void aTableIsUnderstood()
    {
        QFETCH(QString, text);
        QFETCH(QString, cells);
        QCOMPARE(cellsOf(imported(text)), cells);
    }

    void aSecondTableLeavesTheFirstOnesUncertainty()
    {
        const Notebook notebook = imported("T (s ± 0.3)\n2.8\n", imported("T (s ± 0.2)\n2.0\n"));
        VERIFY_CONTAINS(cellsOf(notebook), "T (s): 2.0 ± 0.2, 2.8 ± 0.3");
    }

    void aResultCalledGMustHaveItsUnit()
    {
        Notebook notebook = imported("L (m),T (s)\n0.25,1.003\n1,2.006\n4,4.012\n");
        notebook.layout.fit = FitKind::Line;
        notebook.layout.result = "g = 4pi^2/slope";
        const NotebookFit unsquared(notebook, true);
        QCOMPARE(unsquared.result, "");
        VERIFY_CONTAINS(unsquared.remarks.first(), "a number in m/s,");
        notebook.layout.y = formulaColumn("T^2", notebook.layout);
        VERIFY_CONTAINS(NotebookFit(notebook, true).result, "g = 9.81");
    }

    void readingsJoinTheColumnsThatAreThere()
    {
        const Notebook simulated{{.columns = {"length1", "period", "=T^2"}, .y = "=T^2"},
                                 {Trial{{{"length1", 1}, {"period", 2}}}}};
        const Notebook notebook =
            imported("length (cm),T (ms),who\n25,1000,<b>Ana</b>\n", simulated);
        QCOMPARE(notebook.layout, simulated.layout);
        QCOMPARE(notebook.trials.last(),
                 (Trial{{{"length1", 0.25}, {"period", 1}}, "<b>Ana</b>", {"length1", "period"}}));
        QCOMPARE(notebookTable(notebook, false).csv(),
                 "trial,L₁ (m),T (s),T² (s²),note,source\n"
                 "1,1,2,4,,simulated\n2,0.25,1,1,<b>Ana</b>,typed\n");
        // Its own CSV comes back as the same columns.
        const Notebook again = imported(notebookTable(notebook, false).csv(), {simulated.layout});
        QCOMPARE(again.layout, simulated.layout);
        QCOMPARE(again.trials.last(), notebook.trials.last());
    }

    void aTypedAngleIsExportedAsTyped()
    {
        Notebook notebook;
        for (int degrees = 1; degrees <= 90; ++degrees) {
            fillCells(notebook, readNumberTable(QString("1\t%1\n").arg(degrees)), 0, 0, true);
            VERIFY_CONTAINS(notebookTable(notebook, true).csv(), QString("\n1,1,%1,").arg(degrees));
        }
    }

    void bareNumbersFillCells()
    {
        Notebook notebook{{}, {Trial{{{"length1", 1}}}}};
        fillCells(notebook, readNumberTable("10\t2.0\n20\t2.1\n"), 0, 1, true);
        QCOMPARE(cellsOf(notebook), "L₁ (m): 1, — | θ₁ (°): 10, 20 | T (s): 2.0, 2.1");
        VERIFY_CONTAINS(
            errorOf([&] { fillCells(notebook, readNumberTable("1\t2\n"), 0, 2, true); }),
            "more columns");
    }

    void unitsInPastedCellsCount()
    {
        Notebook notebook;
        fillCells(notebook, readNumberTable("50 cm\t10°\n75 cm\t20°\n"), 0, 0, true);
        QCOMPARE(notebook.trials.last().values["length1"], 0.75);
        VERIFY_CONTAINS(errorOf([&] {
                            fillCells(notebook, readNumberTable("2 s\t10\n3 s\t10\n"), 0, 0, true);
                        }),
                        "not a unit of L₁");
    }

    void tooManyRowsAreRefused()
    {
        VERIFY_CONTAINS(
            errorOf([] { std::ignore = readNumberTable(QString("1\n").repeated(1'000'200)); }),
            "million rows");
    }
};

PENDULA_TEST(TableTest)
#include "TableTest.moc"
