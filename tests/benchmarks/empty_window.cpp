// The least that a Qt Widgets program can show, at the wizard's size. An argument adds one label with that text.

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    if (argc > 1) {
        new QLabel(argv[1], &window);
    }
    window.resize(1120, 660);
    window.show();
    return QApplication::exec();
}
