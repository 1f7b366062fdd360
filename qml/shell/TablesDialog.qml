import QtQuick
import Pendula.ViewModels
import Pendula.Views

// All that the instruments, the graphs and the tool showed as it opened.
LineSheet {
    id: root

    required property AppViewModel app
    required property Commands commands

    function addChart(pane: int, chart: ChartViewModel): void {
        if (Array.from(root.app.panes.shown).includes(pane))
            root.add(chart.title, Array.of(chart.description).concat(Array.from(chart.rows())));
    }

    function gather(): void {
        const readouts = root.app.readouts;
        const meters = root.app.meters;
        const isOut = key => root.app.controls.parameter(key).checked;
        root.addChart(PanesViewModel.Graph1, root.app.firstPlot);
        root.addChart(PanesViewModel.Graph2, root.app.secondPlot);
        root.addChart(PanesViewModel.Tool, root.app.chaos);
        if (root.app.chaos.showsCloud)
            root.add(root.app.chaos.answer, root.app.chaos.rows());
        root.add(readouts.mode, Array.from(readouts.labels).map((label, row) => readouts.valuesB.length === 0 ? `${label}   ${readouts.valuesA[row]}` : `${label}   A: ${readouts.valuesA[row] ?? "–"}   B: ${readouts.valuesB[row]}`).concat(root.commands.gateReading));
        if (isOut("stopwatch"))
            root.add(meters.stopwatchTitle, [meters.stopwatch]);
        if (isOut("ruler"))
            root.add(root.app.controls.parameter("ruler").label, [root.app.stage.overlays.tag(OverlaysViewModel.RulerReading).text]);
        if (isOut("protractor"))
            root.add(root.app.controls.parameter("protractor").label, [root.app.stage.overlays.tag(OverlaysViewModel.ArmReading).text]);
        if (isOut("decay"))
            root.add(meters.decayTitle, Array.from(meters.decayLines).concat(meters.decayNote));
        if (isOut("energy_bars"))
            root.add(meters.energyTitle, meters.energyHidden ? [meters.withheld] : Array.from(meters.energies).map((energy, row) => `${meters.energyNames[row]}   ${energy} J`));
    }

    onGathering: gather()
}
