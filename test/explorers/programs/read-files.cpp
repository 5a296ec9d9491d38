// Loads Fillip's files with Fastbot's own Preference, and prints the actions that it gives on a tree.
#include <fstream>
#include <iostream>
#include <sstream>
#include "Preference.h"

int main(int, char **args) {
    using namespace fastbotx;
    Preference::ActionConfigFilePath = "max.xpath.actions";
    Preference::BaseConfigFilePath = "max.config";
    Preference::InputTextConfigFilePath = "max.strings";
    std::stringstream tree;
    tree << std::ifstream("tree.xml").rdbuf();
    for (int step = 0; step < std::stoi(args[2]); step++) {
        auto action = Preference::inst()->resolvePageAndGetSpecifiedAction(args[1], Element::createFromXml(tree.str()));
        if (!action) continue;
        auto operate = action->toOperate();
        Preference::inst()->patchOperate(operate);
        std::cerr << operate->pos.left << "," << operate->pos.top << " " << operate->getText() << "\n";
    }
}
