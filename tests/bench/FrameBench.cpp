// Frame costs of the real window: software renderer, 1366×768, a triple with B, trails and plots.
// Usage: bench-frames [CASE]...   With no case it runs all but `soak`, `day` and `camera`,
// which take minutes.

#include "app/files/Presets.h"
#include "app/gui/MainWindow.h"
#include "app/model/FrameClock.h"
#include "app/scene/Arrangement.h"
#include "app/scene/parameters/KeyValue.h"
#include "app/scene/parameters/Parameter.h"
#include "app/viewmodels/plots/InkLayer.h"
#include "tests/bench/PeakMemory.h"

#include <QApplication>
#include <QQmlComponent>
#include <QTimer>

#include <ctime>

using namespace pendula;

namespace {

void wait(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Searches what is drawn, since an item that a Repeater made is no QObject's child.
QQuickItem *itemNamed(const QString &name, QQuickItem *root)
{
    QList<QQuickItem *> items{root};
    while (!items.isEmpty() && items.first()->objectName() != name)
        items << items.takeFirst()->childItems();
    if (items.isEmpty())
        qFatal("Nothing called %s is on the screen", qPrintable(name));
    return items.first();
}

class Bench
{
public:
    Bench()
    {
        m_workspace.opener.open(preset("triple-twin").file);
        QObject::connect(&m_main.window(), &QQuickWindow::frameSwapped, [this] { ++m_frames; });
        m_main.window().resize(1366, 768);
        m_main.window().show();
        while (m_frames == 0)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    /// A and B each leave a segment for each sample.
    static double secondsFor(int segments) { return segments / 2.0 / History::samplesPerSecond; }

    void trail(int segments, const QString &colouring)
    {
        prepare(segments, colouring);
        measure(QString("%1 trail, %2 segments").arg(colouring).arg(segments), 5);
    }

    void firstScreen()
    {
        m_workspace.opener.open(preset("sandbox").file);
        wait(12); // Until the trails have their full length
        measure("the first screen", 5);
    }

    void paused()
    {
        prepare(100'000, "speed");
        m_workspace.playback.setPlaying(false);
        measure("paused", 5);
    }

    void scrub()
    {
        prepare(100'000, "speed");
        m_workspace.playback.setPlaying(false);
        QTimer finger;
        int moves = 0;
        QObject::connect(&finger, &QTimer::timeout,
                         [&] { m_workspace.playback.seek(secondsFor(100'000) - 0.3 * ++moves); });
        finger.setTimerType(Qt::PreciseTimer);
        finger.start(16);
        measure("scrubbing back, 100000 segments", 5);
    }

    void instruments()
    {
        prepare(10'000, "speed");
        Scene scene = m_workspace.document.scene();
        for (const Parameter &row : parameters()) {
            if (row.kind == Parameter::Kind::Switch
                && (row.section == Section::Instruments || row.section == Section::Arrows))
                row.field.set(scene, 1);
        }
        m_workspace.document.edit(EditKind::Live, scene);

        m_workspace.instruments.startOrStopStopwatch();
        measure("all instruments", 5);

        scene.presentation.graphs[0].kind = GraphKind::Spectrum;
        scene.presentation.graphs[1] = {.kind = GraphKind::Notebook};
        scene.notebook.layout = {{"length1", "period", "=T^2"}, "length1", "=T^2", FitKind::Line};
        for (int trial = 1; trial <= 1000; ++trial)
            scene.notebook.trials << Trial{
                {{"length1", trial / 500.0}, {"period", 2 * std::sqrt(trial / 500.0)}}};
        m_workspace.document.edit(EditKind::Live, scene);
        wait(0.5); // The table is made when it is first wanted.
        QQuickItem *table = itemNamed("trials", m_main.window().contentItem());
        QTimer finger;
        int moves = 0;
        QObject::connect(&finger, &QTimer::timeout,
                         [&] { table->setProperty("contentY", 12 * ++moves); });
        finger.start(16);
        measure("the same, spectrum, scrolling 1000 trials", 5);
    }

    void soak()
    {
        prepare(1'000'000, "speed", 0);
        for (int minute = 1; minute <= 10; ++minute)
            measure(QString("minute %1").arg(minute), 60);
    }

    /// PENDULA_CAMERA must name a clip of 640×480 that loops smoothly, with a bob that passes
    /// (320, 400).
    void camera()
    {
        LiveLab &live = m_workspace.live;
        m_workspace.opener.open(preset("camera").file);
        live.turnOn();
        while (!live.timing() && live.fault().isEmpty()) {
            wait(1.3);
            if (live.view().sight != LiveTracker::Sight::Seen)
                live.tap({320, 400});
            wait(4);
        }
        for (int minute = 1; minute <= 10 && live.isOn(); ++minute) {
            measure(QString("camera, minute %1").arg(minute), 60);
            const std::deque<LiveReading> &readings = live.take().readings();
            const Timing timing = live.timing().value_or(Timing());
            std::printf("  %.1f readings a second; %.1f swings of %.4f s\n",
                        double(readings.size()) / (readings.back().time - readings.front().time),
                        timing.swings, timing.swungPeriod);
        }
    }

    /// Eight simulated hours at a high speed, with a look at the usual speed after each.
    void day()
    {
        prepare(10'000, "speed", 0);
        const Scene usual = m_workspace.document.scene();
        Scene fast = usual;
        fast.presentation.warp = 200;
        for (int hour = 1; hour <= 8; ++hour) {
            m_workspace.document.edit(EditKind::Live, fast);
            while (m_workspace.playback.time() < 3600 * hour)
                wait(0.1);
            m_workspace.document.edit(EditKind::Live, usual);
            measure(QString("after %1 simulated hours").arg(hour), 4);
        }
    }

    /// Counts the cloud's own frames, once it has burst.
    void cloud(int pendulums)
    {
        Scene scene;
        scene.presentation.chaos = {.tool = ChaosTool::Cloud, .cloudSize = pendulums};
        showChaos(scene);
        int frames = 0;
        const QObject counter;
        QObject::connect(&m_workspace.chaos.cloud(), &CloudStudy::moved, &counter,
                         [&] { ++frames; });
        QElapsedTimer wall;
        wall.start();
        measure(QString("cloud of %1").arg(pendulums), 5);
        std::printf("  the cloud itself: %.1f fps. %s\n", 1000.0 * frames / double(wall.elapsed()),
                    qPrintable(m_workspace.chaos.cloud().remark()));
    }

    void chaosTool(const QString &tool)
    {
        Scene scene{.physics = {.perturbation = 1e-6}};
        assign(scene, "chaos_tool", tool);
        showChaos(scene);
        measure("chaos tool, " + tool, 5);
    }

    /// The longest that the window waits while a slider begins the work again and again.
    void chaosEdits(const QString &tool)
    {
        Scene scene;
        assign(scene, "chaos_tool", tool);
        showChaos(scene);
        QElapsedTimer sinceTick;
        qint64 longest = 0;
        QTimer finger;
        QObject::connect(&finger, &QTimer::timeout, [&] {
            longest = std::max(longest, sinceTick.restart());
            scene.physics.a.chain.mass[1] += 0.001;
            m_workspace.document.edit(EditKind::Live, scene);
        });
        finger.setTimerType(Qt::PreciseTimer);
        finger.start(50);
        sinceTick.start();
        measure("20 edits a second, " + tool, 3);
        std::printf("  an edit waited %lld ms at most\n", longest - finger.interval());
    }

    void canvas(int segments)
    {
        prepare(segments, "speed");
        auto *ink = m_main.window().findChild<InkLayer *>("trail");
        const Recording &recording = m_workspace.playback.recording();
        QList<double> points;
        QStringList colors;
        trace(ink->source()->curve(), recording, recording.trailStart(secondsFor(segments)),
              recording.present.time(), [&](const Stroke &stroke) {
                  points << stroke.line.x1() << stroke.line.y1() << stroke.line.x2()
                         << stroke.line.y2();
                  colors << QColor(stroke.color).name();
              });
        QQmlComponent component(qmlEngine(ink), QUrl("qrc:/CanvasTrail.qml"));
        const std::unique_ptr<QObject> canvas(component.createWithInitialProperties(
            {{"points", QVariant::fromValue(points)},
             {"colors", colors},
             {"parent", QVariant::fromValue(ink->parentItem())}}));
        QObject::connect(&m_workspace.playback, SIGNAL(moved()), canvas.get(),
                         SLOT(requestPaint()));
        ink->setVisible(false);
        measure(QString("baseline: Canvas trail, %1 segments").arg(segments), 5);
        ink->setVisible(true);
    }

private:
    void showChaos(Scene &scene)
    {
        showTool(scene, scene.presentation.chaos.tool);
        m_workspace.opener.open({.scene = scene, .time = 20});
        std::ignore = m_main.settledPicture();
        m_workspace.playback.setPlaying(true);
    }

    /// Starts with a trail of this many segments, unless a head start is given in seconds.
    void prepare(int segments, const QString &colouring, std::optional<double> headStart = {})
    {
        SceneFile file = preset("triple-twin").file;
        file.scene.presentation.look.persistence = secondsFor(segments);
        assign(file.scene, "trail", colouring);
        file.time = headStart.value_or(secondsFor(segments));

        m_workspace.opener.open(file);
        std::ignore = m_main.settledPicture();
        m_workspace.playback.setPlaying(true);
    }

    void measure(const QString &name, double seconds)
    {
        wait(0.5);
        m_frames = 0;
        QElapsedTimer wall;
        wall.start();
        const std::clock_t start = std::clock(); // Counts all threads.
        wait(seconds);
        const double cpu = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const double elapsed = static_cast<double>(wall.nsecsElapsed()) / 1e9;
        std::printf("%-42s %5.1f fps %8.2f ms CPU a frame %6.1f %% of a core %4.0f MB peak\n",
                    qPrintable(name), m_frames / elapsed, m_frames > 0 ? 1000 * cpu / m_frames : 0,
                    100 * cpu / elapsed, peakMemory());
        std::fflush(stdout);
    }

    Workspace m_workspace;
    MainWindow m_main{m_workspace};
    FrameClock m_clock{m_workspace.playback};
    int m_frames = 0;
};

} // namespace

int main(int argc, char *argv[])
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QApplication application(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    Bench bench;
    std::printf("platform %s, scale %g, first frame %lld ms after main()\n",
                qPrintable(QApplication::platformName()), application.devicePixelRatio(),
                sinceStart.elapsed());

    const QStringList cases = QApplication::arguments().mid(1);
    const auto wants = [&](const char *name) { return cases.isEmpty() || cases.contains(name); };
    for (const char *colouring : {"speed", "fading"}) {
        if (wants(colouring)) {
            for (const int segments : {1000, 10'000, 100'000})
                bench.trail(segments, colouring);
        }
    }
    if (wants("first"))
        bench.firstScreen();
    if (wants("paused"))
        bench.paused();
    if (wants("scrub"))
        bench.scrub();
    if (wants("instruments"))
        bench.instruments();
    if (cases.contains("soak"))
        bench.soak();
    if (cases.contains("camera"))
        bench.camera();
    if (cases.contains("day"))
        bench.day();
    if (wants("cloud")) {
        for (const int pendulums : {20'000, 100'000, 1'000'000})
            bench.cloud(pendulums);
    }
    if (wants("chaos")) {
        for (const char *tool : {"separation", "lyapunov", "section", "map"}) {
            bench.chaosTool(tool);
            bench.chaosEdits(tool);
        }
    }
    if (wants("canvas")) {
        for (const int segments : {1000, 10'000, 100'000})
            bench.canvas(segments);
    }
}
