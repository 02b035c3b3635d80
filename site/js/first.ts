// Written into the head of every page, so that it runs before anything is painted or tapped.
import { keepBackStopped } from "./backstop.ts";
import { heedEarlySteps, holdEarlyInput } from "./early.ts";

keepBackStopped();
holdEarlyInput();
heedEarlySteps();
