#include "app/viewmodels/real/ColumnMappingViewModel.h"

#include "app/features/notebook/TableImport.h"
#include "app/features/real/MeasuredPainter.h"
#include "app/text/NumberText.h"
#include "core/fit/SingleFit.h"

namespace pendula {
namespace {

/// The whole record as a line for each link.
QImage glimpseOf(const MeasuredSeries &record, const Palette &palette)
{
    QImage image(1120, 180, QImage::Format_RGB32);
    image.fill(palette.field);
    QPainter painter(&image);
    for (int link = 0; link < record.links(); ++link) {
        const auto [least, most] = std::ranges::minmax(record.values[link]);
        QPolygonF line;
        for (int row = 0; row < record.size(); ++row)
            line << QPointF((record.times[row] - record.times.front())
                                / (record.times.back() - record.times.front()) * image.width(),
                            8
                                + (most - record.values[link][row]) / (most - least + 1e-300)
                                      * (image.height() - 16));
        painter.setPen(palette.shade(measuredShade(link)));
        painter.drawPolyline(line);
        painter.drawPolyline(line.translated(1, 0));
    }
    return image;
}

/// Its letter and its heading, as they were understood.
QString headingOf(const NumberTable &table, int place)
{
    const NumberTable::Column &column = table.columns[place];
    QString heading = titleWithUnit(column.name.left(60), column.unit.left(20));
    if (column.uncertainty > 0)
        heading += " ± " + settingText(column.uncertainty) + (column.isPercent ? " %" : "");
    return (columnLetter(place) + "  " + heading).trimmed();
}

/// Its first values, as they were understood.
QString samplesOf(const NumberTable::Column &column)
{
    const int count = std::min(std::ssize(column.values) > 12 ? 3 : 12, int(column.values.size()));
    QStringList cells;
    for (int row = 0; row < count; ++row) {
        const double value = column.values[row];
        cells << (std::isnan(value) ? column.texts.value(row, "—").left(12)
                                    : editableText(toSignificant(value, 8)))
                     + (column.errors.contains(row)
                            ? "\u00a0±\u00a0" + settingText(column.errors[row])
                            : "");
    }
    return cells.join("   ") + (count < std::ssize(column.values) ? " …" : "");
}

} // namespace

ColumnMappingViewModel::ColumnMappingViewModel(Document &document, Preferences &preferences,
                                               DataImport &dataImport, QObject *parent)
    : ViewModel(document, preferences, parent), m_dataImport(dataImport)
{
    connect(&m_dataImport, &DataImport::tableOffered, this, &ColumnMappingViewModel::take);
    connect(&m_dataImport, &DataImport::sheetWanted, this,
            [this](const QString &file, const QStringList &sheets) {
                m_fileInQuestion = file;
                m_sheets = sheets;
                emit sheetWanted();
            });
    connect(&document, &Document::sceneChanged, this, &ColumnMappingViewModel::adopted);
    connect(this, &ColumnMappingViewModel::typed, this, &ColumnMappingViewModel::read);
}

void ColumnMappingViewModel::setForTrials(bool isForTrials)
{
    m_isForTrials = isForTrials;
    read();
}

QStringList ColumnMappingViewModel::labels() const
{
    if (m_isForTrials)
        return columnUseLabels();
    return listOf(offeredRoles(), &Role::label);
}

QList<int> ColumnMappingViewModel::roles() const
{
    const Roles offered = offeredRoles();
    QList<int> places;
    for (int column = 0; column < m_uses.size(); ++column)
        places << (m_isForTrials ? int(m_uses[column])
                                 : int(offered.indexOf(m_interpretation.roles.value(column))));
    return places;
}

bool ColumnMappingViewModel::isRateNeeded() const
{
    return !m_isForTrials && !m_interpretation.roles.isEmpty() && needsRate(m_interpretation.roles);
}

QStringList ColumnMappingViewModel::answers() const
{
    return listOf(m_interpretation.choices, &Interpretation::Choice::label);
}

void ColumnMappingViewModel::chooseRole(int column, int role)
{
    if (m_isForTrials) {
        m_uses[column] = static_cast<ColumnUse>(role);
        return read();
    }
    const Role chosen = offeredRoles().at(role);
    Roles &roles = m_named.roles;
    // A choice of clock leaves the other columns open, so that it settles no doubt about them.
    if (!chosen.isClock() && m_interpretation.roles.size() == roles.size())
        roles = m_interpretation.roles;
    std::ranges::replace_if(
        roles, [&](const Role &other) { return other.excludes(chosen); }, Role());
    roles[column] = chosen;
    m_named.isWhole = m_named.isWhole || !chosen.isClock();
    read();
}

void ColumnMappingViewModel::answer(int index)
{
    m_named = {.roles = m_interpretation.choices.at(index).roles, .isWhole = true};
    read();
}

bool ColumnMappingViewModel::use()
{
    m_error = m_isForTrials ? refusalOf(tr("Cannot add it"),
                                        [&] { m_dataImport.addTrials(*m_table, m_uses); })
                            : messageOf([&] { m_dataImport.compareWith(m_measured); });
    emit changed();
    return m_error.isEmpty();
}

void ColumnMappingViewModel::take(const std::shared_ptr<const NumberTable> &table,
                                  const QString &name, bool areTrials)
{
    m_table = table;
    m_name = name;
    m_isForTrials = areTrials;
    m_uses = usesOf(*table);
    m_named = {Roles(m_uses.size())};
    m_interpretation = {};
    m_headings.clear();
    m_samples.clear();
    for (int place = 0; place < m_uses.size(); ++place) {
        m_headings << headingOf(*table, place);
        m_samples << samplesOf(table->columns[place]);
    }
    m_rate.clear();
    m_slowMotion = "1";
    emit typed();
    emit adopted();
    emit offered();
}

Roles ColumnMappingViewModel::offeredRoles() const
{
    Roles offered = usualRoles();
    for (const Role &role : m_interpretation.roles) {
        if (!offered.contains(role))
            offered.insert(placeOf(offered, role.kind), role);
    }
    return offered;
}

void ColumnMappingViewModel::read()
{
    m_job.cancel();
    m_interpretation = {m_interpretation.roles};
    m_measured = {};
    m_picture = {};
    m_summary.clear();
    m_isReady = false;
    m_error = m_isForTrials ? refusalOf(tr("Cannot add it"), [this] { readAsTrials(); })
                            : messageOf([this] { readAsMotion(); });
    emit changed();
}

void ColumnMappingViewModel::readAsTrials()
{
    Notebook notebook = scene().notebook;
    const AddedTable added = addTable(notebook, *m_table, m_uses, preferences().degrees());
    m_summary = (QStringList(tr("It makes %1.").arg(trialsText(added.trialCount))) + added.notes)
                    .join(u' ');
    if (scene().notebook == Notebook())
        m_summary += u' ' + tr("To find g from it, open Lab sheet first, under Experiments.");
    m_isReady = true;
}

void ColumnMappingViewModel::readAsMotion()
{
    Clock clock{.slowMotion = readSlowMotion(m_slowMotion)};
    if (isRateNeeded() && !m_rate.trimmed().isEmpty())
        clock.rate = readField(
            {.label = tr("Rows a second"), .unit = Unit::Frequency, .valid = {0.1, 1e6}}, m_rate);
    m_summary = tr("Reading it…");
    m_job.start([this, table = m_table, named = m_named, clock](const Progress &report) {
        const Survey survey(*table);
        const Interpretation interpretation =
            interpret(survey, named, clock, {}, [&] { report(0); });
        RealPendulumData measured;
        const QString error = messageOf([&] {
            measured = measuredOf(survey, interpretation, clock);
            if (const auto swings = swingsOf(*measured.record);
                measured.record->links() == 1 && std::holds_alternative<Unfit>(swings))
                throw InputError(unfitText(std::get<Unfit>(swings)));
        });
        return [=, this] { show(interpretation, measured, error); };
    });
}

void ColumnMappingViewModel::show(const Interpretation &interpretation,
                                  const RealPendulumData &measured, const QString &error)
{
    m_interpretation = interpretation;
    m_measured = measured;
    m_measured.source = m_name;
    m_error = question().isEmpty() ? error : QString();
    m_isReady = !measured.isEmpty() && question().isEmpty();
    m_summary.clear();
    if (!measured.isEmpty()) {
        const MeasuredSeries &record = *measured.record;
        m_picture = glimpseOf(record, preferences().palette());
        const double seconds = record.times.back() - record.times.front();
        m_summary =
            (QStringList(tr("%1 rows over %2 s.").arg(record.size()).arg(measuredText(seconds, 3)))
             + measured.notes)
                .join(u' ');
    }
    emit changed();
}

} // namespace pendula
