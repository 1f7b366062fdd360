#include "app/features/real/Role.h"

#include "app/text/Error.h"
#include "app/text/Text.h"
#include "app/text/UnitReader.h"

#include <algorithm>

namespace pendula {
namespace {

/// In the order of Role::Kind.
QStringList kindNames()
{
    return {"",        "t",  "t",  "theta1", "omega1", "a1", "raw1",
            "height1", "x1", "y1", "theta2", "x2",     "y2"};
}

/// Unit::None for the kinds that are in any unit.
Unit unitOf(Role::Kind kind)
{
    using enum Role::Kind;
    static const QMap<Role::Kind, Unit> units{{Time, Unit::Time},
                                              {Angle, Unit::Angle},
                                              {Rate, Unit::Rate},
                                              {Acceleration, Unit::Acceleration}};
    return units.value(kind, Unit::None);
}

Role withNamedUnit(Role::Kind kind, const QString &text)
{
    using enum Role::Kind;
    if (kind == Time && text.startsWith("frame", Qt::CaseInsensitive))
        return {Frames};
    if (unitOf(kind) == Unit::None
        || ((kind == Angle || kind == Rate) && text.startsWith("count", Qt::CaseInsensitive)))
        return {kind};
    const QString symbol = unitSymbol(unitOf(kind));
    const std::optional<UnitSpelling> spelling = readUnitLike(text, symbol);
    if (!spelling)
        throw InputError(Text::tr("%1 is not a unit like %2").arg(quoted(text), symbol));
    return {kind, spelling->text};
}

} // namespace

bool Role::excludes(const Role &other) const
{
    const auto swings = [](const Role &role) {
        return role.kind >= Kind::Angle && role.kind <= Kind::Y;
    };
    const bool arePlaces = kind >= Kind::X && other.kind >= Kind::X;
    return kind == other.kind || (isClock() && other.isClock())
           || (swings(*this) && swings(other) && !arePlaces);
}

QString Role::label() const
{
    const QMap<QString, QString> words{{"°", Text::tr("degrees")}, {"rad", Text::tr("radians")}};
    const QString in = unit.isEmpty() ? Text::tr("an unknown unit") : words.value(unit, unit);
    return QStringList{Text::tr("Not used"),
                       Text::tr("Time in %1").arg(in),
                       Text::tr("Frame number"),
                       Text::tr("Angle in %1").arg(in),
                       Text::tr("Rate in %1").arg(in),
                       Text::tr("Acceleration without g, in %1").arg(in),
                       Text::tr("Sideways position, or a raw sensor"),
                       Text::tr("Height, or tension"),
                       Text::tr("x of the bob"),
                       Text::tr("y of the bob"),
                       Text::tr("Angle of the lower link"),
                       Text::tr("x of the lower bob"),
                       Text::tr("y of the lower bob")}
               .at(static_cast<int>(kind))
           + (run > 0 ? Text::tr(", run %1").arg(run) : QString());
}

QString Role::name() const
{
    return kindNames().at(static_cast<int>(kind));
}

QList<Role> usualRoles()
{
    using enum Role::Kind;
    return {{Unused},
            {Time, "s"},
            {Time, "ms"},
            {Time, "μs"},
            {Time, "ns"},
            {Time, "min"},
            {Frames},
            {Angle, "°"},
            {Angle, "rad"},
            {Angle},
            {Rate, "°/s"},
            {Rate, "rad/s"},
            {Rate},
            {Acceleration, "m/s²"},
            {Sideways},
            {Height},
            {X},
            {Y},
            {LowerAngle},
            {LowerX},
            {LowerY}};
}

int placeOf(const Roles &roles, Role::Kind kind)
{
    const auto found = std::ranges::find(roles, kind, &Role::kind);
    return found == roles.end() ? -1 : static_cast<int>(found - roles.begin());
}

bool needsRate(const Roles &roles)
{
    return placeOf(roles, Role::Kind::Time) < 0;
}

NamedColumns readNamedColumns(const QString &text, int columnCount)
{
    using enum Role::Kind;
    NamedColumns named{Roles(columnCount)};
    int run = 0;
    for (const QString &part : text.split(QRegularExpression("[,;]"), Qt::SkipEmptyParts)) {
        const QString name = part.section(u'=', 0, 0).trimmed().toLower();
        const QString unit = part.section(u':', 1).trimmed();
        const int place = part.section(u':', 0, 0).section(u'=', 1).trimmed().toInt() - 1;
        if (name == "run" && place >= 0) {
            run = place + 1;
            continue;
        }
        if (place < 0 || place >= columnCount)
            throw InputError(Text::tr("%1 should be NAME=N, with N from 1 to %2")
                                 .arg(quoted(part))
                                 .arg(columnCount));
        if (name == "omega2")
            continue;
        if (kindNames().indexOf(name) < 1)
            throw InputError(Text::tr("%1 is not one of %2")
                                 .arg(quoted(name), kindNames().mid(2).join(", ") + ", omega2"));
        const auto kind = static_cast<Role::Kind>(kindNames().indexOf(name));
        if (const int earlier = placeOf(named.roles, kind); earlier >= 0)
            named.roles[earlier] = {};
        named.roles[place] = unit.isEmpty() ? Role{kind} : withNamedUnit(kind, unit);
        if (unit.isEmpty() && unitOf(kind) != Unit::None)
            named.withoutUnit << place;
    }
    Roles &roles = named.roles;
    if (const auto clock = std::ranges::find_if(roles, &Role::isClock); clock != roles.end())
        clock->run = run;
    else if (run > 0)
        throw InputError(Text::tr("run=N needs the column of the time too, as in t=1"));
    // Angles or places say more than a rate does.
    if (placeOf(roles, Rate) >= 0 && std::max(placeOf(roles, Angle), placeOf(roles, X)) >= 0)
        roles[placeOf(roles, Rate)] = {};
    if (placeOf(roles, X) >= 0 && placeOf(roles, Y) < 0)
        roles[placeOf(roles, X)] = {Sideways};
    return named;
}

QString namesOf(const Roles &roles)
{
    QStringList parts;
    for (int place = 0; place < roles.size(); ++place) {
        const Role &role = roles[place];
        // These need no quotes in any shell.
        QString unit =
            QString(role.unit).replace("°", "deg").replace(u'μ', u'u').replace(u'²', u'2');
        if (role.kind == Role::Kind::Frames)
            unit = "frames";
        else if (unit.isEmpty() && unitOf(role.kind) != Unit::None)
            unit = "counts";
        if (role.kind != Role::Kind::Unused)
            parts << role.name() + u'=' + QString::number(place + 1) + (unit.isEmpty() ? "" : ":")
                         + unit;
        if (role.run > 0)
            parts << "run=" + QString::number(role.run);
    }
    return parts.join(u',');
}

} // namespace pendula
