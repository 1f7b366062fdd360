import QtQuick
import QtTest
import Pendula.Views

// The generic controls show what they are told, and speak only when the user acts.
Column {
    width: 300
    height: 300

    Segments {
        id: segments

        width: 300
        label: "Letter"
        options: ["A", "B", "C"]
        current: 0
    }

    Toggle {
        id: toggle

        width: 300
        text: "Toggle"
        on: false
    }

    TouchSlider {
        id: slider

        width: 300
    }

    PlainText {
        id: marked

        text: "<b></b>"
    }

    SignalSpy {
        id: spy
    }

    TestCase {
        name: "Controls"
        when: windowShown

        function listen(target, signalName) {
            failOnWarning(/.*/);
            spy.signalName = "";
            spy.target = target;
            spy.signalName = signalName;
            spy.clear();
        }

        function test_segmentsReportATapAndLeaveTheChoiceToTheirOwner() {
            listen(segments, "chosen");
            segments.current = 1;
            compare(spy.count, 0);
            mouseClick(segments, 280, 20);
            compare(spy.signalArguments[0][0], 2);
            compare(segments.current, 1);
        }

        function test_aToggleAnswersToFingerEnterAndSpace() {
            listen(toggle, "clicked");
            touchEvent(toggle).press(0, toggle, 20, 20).commit();
            touchEvent(toggle).release(0, toggle, 20, 20).commit();
            toggle.forceActiveFocus(Qt.TabFocusReason);
            keyClick(Qt.Key_Return);
            keyClick(Qt.Key_Space);
            compare(spy.count, 3);
            verify(!toggle.on);
        }

        function test_sliderKeysAskForSteps() {
            listen(slider, "nudged");
            slider.forceActiveFocus();
            keyClick(Qt.Key_Right);
            keyClick(Qt.Key_Left, Qt.ShiftModifier);
            compare([spy.signalArguments[0][0], spy.signalArguments[1][0]], [1, -10]);
            compare(slider.value, 0);
        }

        function test_markupStaysText() {
            verify(marked.contentWidth > 30);
        }
    }
}
