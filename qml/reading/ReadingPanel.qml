import QtQuick
import Pendula.ViewModels
import Pendula.Views

Rectangle {
    id: root

    required property DocumentViewModel document

    color: Theme.panel

    ScrollPane {
        objectName: "reading"
        anchors.fill: parent
        padding: 20
        activeFocusOnTab: true
        Accessible.role: Accessible.Document
        Accessible.name: qsTr("Reading")

        Part {
            document: root.document
            title: qsTr("One pendulum keeps time")
            sceneTitle: qsTr("Light and heavy")
            preset: "single"
            settings: ["theta1=10deg", "b.mass1=5"]

            Paragraph {
                words: qsTr("For small swings, the time to go there and back depends only on the length <i>L</i> and on gravity <i>g</i>:")
            }

            Equation {
                text: "<i>T</i> = 2π √(<i>L</i> / <i>g</i>)"
            }

            Paragraph {
                words: qsTr("Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much. Here B has five times the mass of A, and both take 2.84 s.")
            }

            Paragraph {
                words: qsTr("Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long. Drag the bob and see.")
            }
        }

        Part {
            document: root.document
            title: qsTr("Two links make chaos")
            sceneTitle: qsTr("Butterfly effect")
            preset: "butterfly"

            Paragraph {
                words: qsTr("Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is <b>deterministic</b>.")
            }

            Paragraph {
                words: qsTr("Yet here B starts one millionth of a radian from A, far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is <b>chaos</b>: no start is known well enough to predict far ahead.")
            }
        }

        Part {
            document: root.document
            title: qsTr("Three links never settle")
            sceneTitle: qsTr("Triple, all its path")
            preset: "triple"
            settings: ["persistence=all"]

            Paragraph {
                words: qsTr("Energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.")
            }

            Paragraph {
                words: qsTr("The phase plot shows the last rod’s rate <i>ω</i> against its angle <i>θ</i>. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.")
            }
        }

        Part {
            document: root.document
            title: qsTr("Damping ends every swing")
            sceneTitle: qsTr("Damped spiral")
            preset: "damped"

            Paragraph {
                words: qsTr("Damping is a torque −<i>bω</i> that always opposes the motion, and turns its energy into heat. Watch the readouts: what the energy loses, the heat gains.")
            }

            Paragraph {
                words: qsTr("In the phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.")
            }
        }

        Part {
            document: root.document
            title: qsTr("How the motion is worked out")
            sceneTitle: qsTr("GLRK4 against RK4")
            preset: "double"
            settings: ["theta1=130deg", "theta2=130deg", "step=0.02", "guard=off", "b.integrator=rk4", "warp=60", "trail=fading"]

            Paragraph {
                words: qsTr("Rod <i>j</i> has an angle <i>θ<sub>j</sub></i> from straight down, a rate <i>ω<sub>j</sub></i> and an angular acceleration <i>α<sub>j</sub></i>. Each rod obeys one equation:")
            }

            Equation {
                text: "∑<sub><i>k</i></sub> <i>M<sub>jk</sub></i> <i>α<sub>k</sub></i> = −<i>C<sub>j</sub></i> − <i>G<sub>j</sub></i> − <i>bω<sub>j</sub></i>"
            }

            Paragraph {
                words: qsTr("Its parts are the inertia, the pull of the other whirling rods, and the weight:")
            }

            Equation {
                text: "<i>M<sub>jk</sub></i> = <i>a<sub>jk</sub></i> cos(<i>θ<sub>j</sub></i> − <i>θ<sub>k</sub></i>)"
            }

            Equation {
                text: "<i>C<sub>j</sub></i> = ∑<sub><i>k</i></sub> <i>a<sub>jk</sub></i> sin(<i>θ<sub>j</sub></i> − <i>θ<sub>k</sub></i>) <i>ω<sub>k</sub></i>²"
            }

            Equation {
                text: "<i>G<sub>j</sub></i> = <i>B<sub>j</sub></i> <i>L<sub>j</sub></i> <i>g</i> sin <i>θ<sub>j</sub></i>"
            }

            Paragraph {
                words: qsTr("<i>B<sub>j</sub></i> is the mass of bob <i>j</i> and all below it, and <i>a<sub>jk</sub></i> is <i>L<sub>j</sub> L<sub>k</sub></i> times the smaller of <i>B<sub>j</sub></i> and <i>B<sub>k</sub></i>.")
            }

            Paragraph {
                words: qsTr("An <b>integrator</b> follows these equations in short steps. <b>Euler</b> goes straight along the present slope, and soon gains energy. <b>RK4</b> blends four slopes, so halving its step makes its error 16 times smaller. <b>DOP853</b> blends twelve, for 256 times. <b>GLRK4</b> solves for two slopes that agree with each other.")
            }

            Paragraph {
                words: qsTr("RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is <b>symplectic</b>: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.")
            }

            Paragraph {
                words: qsTr("Here A uses GLRK4 and B uses RK4, with long steps, no guard, and a minute to each second. Watch the two energy errors.")
            }
        }
    }
}
