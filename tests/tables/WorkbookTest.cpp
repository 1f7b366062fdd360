#include "app/tables/Archive.h"
#include "app/tables/CellTable.h"
#include "app/tables/TableFile.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"
#include "tests/support/Swinging.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

using namespace pendula;

/// LibreOffice saved the workbooks in tests/data, from this project's own numbers.
class WorkbookTest : public QObject
{
    Q_OBJECT

    using Files = QList<std::pair<QString, QByteArray>>;

    static NumberTable read(QByteArray bytes, const QString &sheet = {})
    {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return readNumberTableFrom(buffer, sheet);
    }

    static QString refusalOf(const QByteArray &bytes)
    {
        return errorOf([&] { std::ignore = read(bytes); });
    }

    /// As phyphox writes one: with its words in the cells, and no references.
    static QByteArray bareWorkbook(const Files &sheets)
    {
        Files files;
        QByteArray book;
        QByteArray links;
        for (const auto &[name, csv] : sheets) {
            const QByteArray id = QByteArray::number(files.size());
            book += "<sheet name='" + name.toUtf8() + "' r:id='" + id + "'/>";
            links +=
                "<Relationship Id='" + id + "' Type='x/worksheet' Target='/xl/s" + id + ".xml'/>";
            QByteArray rows;
            for (const QByteArray &line : csv.split('\n')) {
                rows += "<row>";
                for (const QByteArray &cell : line.split(','))
                    rows += cell.contains(' ') ? "<c t='inlineStr'><is><t>" + cell + "</t></is></c>"
                                               : "<c><v>" + cell + "</v></c>";
                rows += "</row>";
            }
            files.emplace_back("xl/s" + id + ".xml",
                               "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        }
        files.emplace_back("xl/workbook.xml",
                           "<workbook xmlns:r='r'><sheets>" + book + "</sheets></workbook>");
        files.emplace_back("xl/_rels/workbook.xml.rels",
                           "<Relationships>" + links + "</Relationships>");
        return archiveOf(files);
    }

    static QByteArray gyroscope(double length)
    {
        QByteArray csv = "Time (s),Gyroscope x (rad/s)";
        const std::vector<double> times = evenTimes(12, 50);
        const auto states = Swinging{.length = length}.at(times);
        for (std::size_t row = 0; row < times.size(); ++row)
            csv += '\n' + QByteArray::number(times[row]) + ','
                   + QByteArray::number(states[row][1], 'E', 8);
        return csv;
    }

    Outcome fit(const QByteArray &bytes, const QString &flags = {})
    {
        writeBytes(m_folder.filePath("export"), bytes);
        return cli(
            QString("fit \"%1\" --set gravity=9.81 %2").arg(m_folder.filePath("export"), flags));
    }

    static double lengthIn(const Outcome &outcome)
    {
        return QRegularExpression("\"length_m\":([\\d.]+)")
            .match(outcome.output)
            .captured(1)
            .toDouble();
    }

    QTemporaryDir m_folder;

private slots:
    void aSpreadsheetsOwnFileGivesItsCells_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"two-groups.xlsx", "two-groups.ods"})
            QTest::newRow(name) << name;
    }

    void aSpreadsheetsOwnFileGivesItsCells()
    {
        QFETCH(QString, name);
        const QByteArray bytes = readAll(dataPath(name));
        QCOMPARE(refusalOf(bytes), "several of its sheets hold numbers: \"Red\", \"Blue\"");
        const NumberTable table = read(bytes, "red");
        const auto values = [&](const QString &heading) {
            return std::ranges::find(table.columns, heading, &Heading::name)->values;
        };
        QCOMPARE(table.lines, (std::vector{4, 5, 6}));
        QCOMPARE(values("Length"), (std::vector<double>{250, 562.125, 1000}));
        QCOMPARE(values("Watch"), (std::vector{10.03, 15.0, 62.5})); // It is formatted as mm:ss.00.
        QCOMPARE(values("Doubled"), (std::vector<double>{500, 1124.25, 2000})); // A formula
        QCOMPARE(values("Share"), (std::vector<double>{5, 5, 12.5}));           // Percentages
        QCOMPARE(table.columns.back().texts.values(),
                 (QStringList{"a \"good\" one, 振子", "2020-02-03"}));
    }

    void phyphoxsExportsAreFitted()
    {
        const QByteArray about =
            "event name,experiment time\nSTART x,0\nPAUSE x,12\nSTART x,12\nPAUSE x,13";
        VERIFY_NEAR(lengthIn(fit(archiveOf({{"meta/time.csv", about},
                                            {"Autocorrelation.csv", gyroscope(2)},
                                            {"Raw Data.csv", gyroscope(0.6)}}))),
                    0.6, 0.001);
        VERIFY_NEAR(
            lengthIn(fit(bareWorkbook({{"Gyroscope", gyroscope(0.6)}, {"Metadata Time", about}}))),
            0.6, 0.001);

        const QByteArray two = bareWorkbook({{"Run 1", gyroscope(0.6)}, {"Run 2", gyroscope(0.9)}});
        QCOMPARE(fit(two).status, 2);
        VERIFY_CONTAINS(fit(two).errors, "--sheet");
        VERIFY_NEAR(lengthIn(fit(two, "--sheet \"Run 2\"")), 0.9, 0.001);
        VERIFY_CONTAINS(fit(two, "--sheet 3").errors, "it has \"Run 1\", \"Run 2\"");
    }

    void whatCannotBeReadSaysWhy()
    {
        const QByteArray zip = archiveOf({{"a.csv", gyroscope(1)}});
        const qsizetype directory = zip.lastIndexOf("PK\1\2");
        const auto changed = [&](qsizetype place, quint32 value) {
            QByteArray bytes = zip;
            qToLittleEndian(value, bytes.data() + place);
            return bytes;
        };
        VERIFY_CONTAINS(refusalOf(zip.chopped(30)), "cut short");
        VERIFY_CONTAINS(refusalOf(changed(zip.size() / 2, 0x55555555)), "damaged");
        VERIFY_CONTAINS(refusalOf(changed(directory + 8, 0x80001)), "encrypted");
        VERIFY_CONTAINS(refusalOf(changed(directory + 24, 300 << 20)), "more than 256 MB");
        VERIFY_CONTAINS(refusalOf(archiveOf({{"word/document.xml", "<a/>"}})), "no .xlsx or .ods");
        VERIFY_CONTAINS(refusalOf("\xd0\xcf\x11\xe0 and so on"), ".xls");
        VERIFY_CONTAINS(
            refusalOf("\xd0\xcf\x11\xe0"
                      + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage"))),
            "encrypted");
        VERIFY_CONTAINS(refusalOf(readAll(dataPath("password.ods"))), "encrypted");
        VERIFY_CONTAINS(refusalOf(bareWorkbook({{"A", "1<,2"}})), "damaged workbook");

        const QByteArray endless =
            "<table><table-row number-rows-repeated='2000000000'><cell "
            "number-columns-repeated='2000000000' value='1'/></table-row></table>";
        VERIFY_CONTAINS(
            refusalOf(archiveOf(
                {{"mimetype", "x"}, {"META-INF/manifest.xml", "x"}, {"content.xml", endless}})),
            "million rows");
    }

    void aChangedByteNeverChangesANumber()
    {
        QRandomGenerator random(1);
        for (const char *name : {"two-groups.xlsx", "two-groups.ods"}) {
            const QByteArray whole = readAll(dataPath(name));
            for (int round = 0; round < 300; ++round) {
                QByteArray bytes = whole;
                bytes[random.bounded(int(bytes.size()))] = char(random.bounded(256));
                std::vector<double> lengths{0.25, 0.5625, 1};
                std::ignore = errorOf([&] { lengths = read(bytes, "Blue").columns[0].values; });
                QCOMPARE(lengths, (std::vector{0.25, 0.5625, 1.0}));
            }
        }
    }

    void wordsStayWordsInAWorkbook()
    {
        SKIP_ON_WINDOWS();
        const CellTable table{{"name", "score"},
                              {{"=1+1", 0.1}, {"007", NAN}, {" <b>&\a_x0041_", -2e-7}}};
        writeBytes(m_folder.filePath("marks.xlsx"), table.workbook());
        const Outcome cells = runProgram(
            "python3", {"-c",
                        "import sys, zipfile, xml.etree.ElementTree as X\n"
                        "z = zipfile.ZipFile(sys.argv[1]); assert z.testzip() is None\n"
                        "trees = [X.fromstring(z.read(name)) for name in z.namelist()]\n"
                        "print(*[f\"{c.get('r')}:{c.get('t', 'n')[0]}:{''.join(c.itertext())}\" "
                        "for c in trees[-1].findall('.//{*}c')], sep='|')",
                        m_folder.filePath("marks.xlsx")});
        QCOMPARE(cells.output.trimmed(), "A1:i:name|B1:i:score|A2:i:=1+1|B2:n:0.1|A3:i:007|A4:i: "
                                         "<b>&_x0007__x005f_x0041_|B4:n:-2e-07");
    }
};

PENDULA_TEST(WorkbookTest)
#include "WorkbookTest.moc"
