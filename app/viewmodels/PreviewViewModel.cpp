#include "app/viewmodels/PreviewViewModel.h"

#include "app/figure/MeasuredPainter.h"
#include "app/model/Data.h"
#include "app/scene/NumberText.h"
#include "core/fit/Swings.h"

namespace pendula {
namespace {

/// The whole record as a line for each link.
QImage glimpseOf(const Record &record, const Palette &palette)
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

} // namespace

PreviewViewModel::PreviewViewModel(Workspace &workspace, QObject *parent)
    : ViewModel(workspace, parent)
{
    connect(&workspace.notices, &Notices::tableOffered, this, &PreviewViewModel::take);
    connect(&document(), &Document::sceneChanged, this, &PreviewViewModel::adopted);
    connect(this, &PreviewViewModel::typed, this, &PreviewViewModel::read);
}

QList<int> PreviewViewModel::roles() const
{
    QList<int> places;
    for (const Role role : m_roles)
        places << static_cast<int>(role);
    return places;
}

void PreviewViewModel::chooseRole(int column, int role)
{
    const auto chosen = static_cast<Role>(role);
    std::ranges::replace_if(
        m_roles, [&](Role other) { return other == chosen || (isTime(other) && isTime(chosen)); },
        Role::Unused);
    m_roles[column] = chosen;
    read();
}

bool PreviewViewModel::useAsReadings()
{
    return attempt([&] { compareWith(workspace(), m_measured); });
}

bool PreviewViewModel::useAsTrials()
{
    m_error = refusalOf(tr("Add as trials"), [&] { addTable(workspace(), *m_table); });
    emit changed();
    return m_error.isEmpty();
}

void PreviewViewModel::take(const std::shared_ptr<const NumberTable> &table, const QString &name)
{
    constexpr int sampleCount = 3;
    m_table = table;
    m_name = name;
    m_roles = guessRoles(*table);
    m_headings.clear();
    m_samples.clear();
    for (const NumberTable::Column &column : table->columns) {
        m_headings << (columnLetter(static_cast<int>(m_headings.size())) + "  "
                       + titleWithUnit(column.name.left(60), column.unit.left(20)))
                          .trimmed();
        QStringList cells;
        for (int row = 0; row < std::min(sampleCount, table->rowCount()); ++row)
            cells << (std::isnan(column.values[row]) ? column.texts.value(row, "—").left(12)
                                                     : settingText(column.values[row]));
        m_samples << cells.join("   ") + " …";
    }
    m_rate.clear();
    m_slowMotion = "1";
    emit typed();
    emit adopted();
    emit offered();
}

void PreviewViewModel::read()
{
    m_measured = {};
    m_picture = {};
    m_summary.clear();
    attempt([&] {
        Clock clock{.slowMotion = readSlowMotion(m_slowMotion)};
        if (isRateNeeded() && !m_rate.trimmed().isEmpty())
            clock.rate = readField(
                {.label = tr("Rows a second"), .unit = Unit::Frequency, .valid = {0.1, 1e6}},
                m_rate);
        m_measured = measuredOf(*m_table, m_roles, clock);
        m_measured.source = m_name;
        const Record &record = *m_measured.record;
        m_picture = glimpseOf(record, preferences().palette());
        m_summary =
            (QStringList(tr("%1 rows over %2 s.")
                             .arg(record.size())
                             .arg(measuredText(record.times.back() - record.times.front(), 3)))
             + m_measured.notes)
                .join(u' ');
        if (const auto swings = findSwings(record.times, record.values[0]);
            record.links() == 1 && std::holds_alternative<Unfit>(swings))
            throw InputError(unfitText(std::get<Unfit>(swings)));
    });
}

bool PreviewViewModel::attempt(const std::function<void()> &work)
{
    m_error = messageOf(work);
    emit changed();
    return m_error.isEmpty();
}

} // namespace pendula
