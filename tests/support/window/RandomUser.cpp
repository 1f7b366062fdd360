#include "tests/support/window/RandomUser.h"

#include "app/platform/Host.h"
#include "tests/support/Idle.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pendula {
namespace {

/// The site's random test takes the same.
QJsonArray choicesOf(const QString &kind)
{
    static const QJsonObject all =
        QJsonDocument::fromJson(readAll(dataPath("random-use.json"))).object();
    return all[kind].toArray();
}

} // namespace

void RandomUser::begin(int seed)
{
    m_random.seed(m_seed = seed);
    m_steps.clear();
    m_uses.clear();
    m_log.close();
    m_log.setFileName(QDir::temp().filePath(QString("pendula-random-use-%1.txt").arg(seed)));
    QVERIFY(m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    qInfo("Seed %d writes its steps to %s", seed, qPrintable(m_log.fileName()));
}

void RandomUser::note(const QString &step)
{
    m_steps << step;
    m_log.write(step.toUtf8() + '\n');
}

QString RandomUser::story() const
{
    return QString("Seed %1, whose last steps were:\n%2")
        .arg(m_seed)
        .arg(m_steps.last(std::min<qsizetype>(m_steps.size(), 30)).join(u'\n'));
}

QString RandomUser::anyLink()
{
    return anyOf(choicesOf("links")).toString();
}

bool RandomUser::tapButton(const QString &name)
{
    const QList<Told> told = toldOf(*window());
    const auto button = std::ranges::find_if(told, [&](const Told &thing) {
        return (thing.role == QAccessible::Button || thing.role == QAccessible::PageTab)
               && thing.name == name;
    });
    if (button == told.end())
        return false;
    note("press " + name);
    QAccessible::queryAccessibleInterface(button->item)
        ->actionInterface()
        ->doAction(QAccessibleActionInterface::pressAction());
    settle();
    return true;
}

std::optional<QPoint> RandomUser::aimAt(const QList<QAccessible::Role> &roles, const QString &deed)
{
    QList<Told> controls = toldOf(*window());
    controls.removeIf([&](const Told &thing) { return !roles.contains(thing.role); });
    if (controls.isEmpty())
        return std::nullopt;
    // The less used of two, which leads further into the app.
    const auto uses = [this](const Told &thing) { return m_uses.value(thing.name); };
    const Told control = std::ranges::min({anyOf(controls), anyOf(controls)}, {}, uses);
    ++m_uses[control.name];
    note(deed + u' ' + control.name.left(60));
    reveal(*control.item);
    const QPoint point = pointIn(*control.item, 0.05 + 0.9 * m_random.generateDouble(), 0.5);
    return QRect({}, window()->size()).contains(point) ? point : anyPoint();
}

void RandomUser::tap(QPoint point, bool byFinger)
{
    if (byFinger) {
        touch().press(0, point);
        touch().release(0, point);
    } else {
        QTest::mouseClick(window(), Qt::LeftButton, {}, point);
    }
    settle();
    comeBack();
}

void RandomUser::tapAnything()
{
    using Role = QAccessible;
    const bool byFinger = below(3) == 0;
    const bool isDouble = below(6) == 0;
    const QPoint point =
        aimAt({Role::Button, Role::CheckBox, Role::RadioButton, Role::PageTab, Role::MenuItem,
               Role::ComboBox, Role::Slider, Role::Chart, Role::Canvas, Role::Graphic},
              QString(isDouble ? "double-" : "") + (byFinger ? "tap" : "click"))
            .value_or(anyPoint());
    tap(point, byFinger);
    if (isDouble && QRect({}, window()->size()).contains(point)) // The first may end Present.
        tap(point, byFinger);
}

void RandomUser::dragAnything()
{
    using Role = QAccessible;
    const QPoint from =
        aimAt({Role::Slider, Role::Dial, Role::Grip, Role::Chart, Role::Canvas, Role::Button},
              "drag")
            .value_or(anyPoint());
    const std::array to{anyPoint(), anyPoint()};
    if (below(3) > 0)
        return drag(from, to[0]);
    note("with a second finger");
    const QPoint second = anyPoint();
    touch().press(0, from).press(1, second);
    for (int step = 1; step <= 3; ++step) {
        touch()
            .move(0, from + (to[0] - from) * step / 3)
            .move(1, second + (to[1] - second) * step / 3);
        settle();
    }
    touch().release(0, to[0]).release(1, to[1]);
}

void RandomUser::pressAnyKey()
{
    static const QStringList keys =
        QString(
            "Space . , R N C T F E M M M S + - 1 2 3 4 5 Tab Tab Tab Shift+Tab Left Right Up Down "
            "Shift+Right Ctrl+Left Return Return Esc Esc Esc Esc F1 F11 Backspace Ctrl+C Ctrl+V "
            "Ctrl+E Ctrl+O Ctrl+S")
            .split(u' ');
    const QString key = anyOf(keys);
    note("key " + key);
    press(QKeySequence(key));
}

void RandomUser::typeAnything()
{
    const QString text = anyOf(choicesOf(below(3) == 0 ? "bad" : "good")).toString();
    const bool isFinished = below(3) > 0;
    const auto point = aimAt({QAccessible::EditableText},
                             QString("type “%1”%2 in").arg(text, isFinished ? " and Enter" : ""));
    if (!point)
        return;
    tap(*point, below(4) == 0);
    press(QKeySequence::SelectAll);
    type(text);
    if (isFinished)
        press(Qt::Key_Return);
}

void RandomUser::runAnErrand()
{
    const QJsonObject errand = anyOf(choicesOf("errands")).toObject();
    note("paste a scene");
    emit Host::instance().textPasted(QJsonDocument(errand["scene"].toObject()).toJson());
    settle();
    tapButton("Don’t save");
    for (const auto step : errand["steps"].toArray()) {
        if (step.isString())
            tapButton(step.toString());
        else
            fillIn(step[0].toString(), step[1].toString());
        workspace().chaos.waitUntilIdle();
        QVERIFY(fallsIdle());
        settle();
    }
}

void RandomUser::fillIn(const QString &name, const QString &text)
{
    for (const Told &thing : toldOf(*window())) {
        if (thing.role == QAccessible::EditableText && thing.name == name) {
            note(QString("type “%1” in %2").arg(text, name));
            thing.item->forceActiveFocus();
            press(QKeySequence::SelectAll);
            return type(text);
        }
    }
}

void RandomUser::comeBack()
{
    if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
        dialog->reject();
    if (!window()->isActive()) {
        window()->show();
        window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window()));
    }
}

} // namespace pendula
