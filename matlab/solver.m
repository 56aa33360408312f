function [solution, info] = solver(varargin)
%SOLVER GRIDWRIGHT_SOLVER under the contest's name.
%   RUNCONTEST never takes this file for your entry.
%
%   See also GRIDWRIGHT_SOLVER, RUNCONTEST.

  [solution, info] = gridwright_solver(varargin{:});
end
